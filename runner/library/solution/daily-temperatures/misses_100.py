# judge: expect WA
# Its table of the next day with each temperature stops at 99.
class Solution:
    def dailyTemperatures(self, temperatures: list[int]) -> list[int]:
        waits = [0] * len(temperatures)
        next_day: dict[int, int] = {}
        for day, temperature in reversed(list(enumerate(temperatures))):
            warmer = [next_day[t] for t in range(temperature + 1, 100) if t in next_day]
            waits[day] = min(warmer, default=day) - day
            next_day[temperature] = day
        return waits
