# judge: expect WA
# Adds the least number of each row, adjacent or not.
class Solution:
    def minimumTotal(self, triangle: list[list[int]]) -> int:
        return sum(min(row) for row in triangle)
