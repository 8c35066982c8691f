# Works upwards, keeping the cheapest way down from each place of a row.
class Solution:
    def minimumTotal(self, triangle: list[list[int]]) -> int:
        cheapest = triangle[-1]
        for row in reversed(triangle[:-1]):
            cheapest = [value + min(cheapest[j : j + 2]) for j, value in enumerate(row)]
        return cheapest[0]
