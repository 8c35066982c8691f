# judge: expect AC, TLE
# Scans ahead from each day.
class Solution:
    def dailyTemperatures(self, temperatures: list[int]) -> list[int]:
        n = len(temperatures)
        return [
            next((j - i for j in range(i + 1, n) if temperatures[j] > today), 0)
            for i, today in enumerate(temperatures)
        ]
