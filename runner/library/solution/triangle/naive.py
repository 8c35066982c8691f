# judge: expect AC, TLE
# Walks every path.
class Solution:
    def minimumTotal(self, triangle: list[list[int]]) -> int:
        def best(row: int, i: int) -> int:
            if row == len(triangle):
                return 0
            return triangle[row][i] + min(best(row + 1, i), best(row + 1, i + 1))

        return best(0, 0)
