# judge: expect AC, TLE
# Copies the four quarters of every grid that has both values.
class Solution:
    def construct(self, grid: list[list[int]]) -> "Node":
        if len({cell for row in grid for cell in row}) == 1:
            return Node(grid[0][0] == 1, True, None, None, None, None)
        half = len(grid) // 2
        quarters = [
            self.construct([row[left : left + half] for row in grid[top : top + half]])
            for top in (0, half)
            for left in (0, half)
        ]
        return Node(True, False, *quarters)
