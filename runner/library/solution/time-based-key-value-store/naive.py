# judge: expect AC, TLE
# Scans a log of everything that was set.
class TimeMap:
    def __init__(self) -> None:
        self.log: list[tuple[int, str, str]] = []

    def set(self, key: str, value: str, timestamp: int) -> None:
        self.log.append((timestamp, key, value))

    def get(self, key: str, timestamp: int) -> str:
        found = [
            (time, value) for time, name, value in self.log if name == key and time <= timestamp
        ]
        return max(found)[1] if found else ""
