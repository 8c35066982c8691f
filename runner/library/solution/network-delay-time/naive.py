# judge: expect AC, TLE
# Passes the signal along every edge, n times over.
class Solution:
    def networkDelayTime(self, times: list[list[int]], n: int, k: int) -> int:
        arrival = {k: 0}
        for _ in range(n):
            for source, target, delay in times:
                if source in arrival:
                    time = arrival[source] + delay
                    arrival[target] = min(arrival.get(target, time), time)
        return max(arrival.values()) if len(arrival) == n else -1
