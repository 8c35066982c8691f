# judge: expect WA
# Mixes up the top right and the bottom left.
class Solution:
    def construct(self, grid: list[list[int]]) -> Node:
        if len({cell for row in grid for cell in row}) == 1:
            return Node(grid[0][0] == 1, True, None, None, None, None)
        halves = [slice(len(grid) // 2), slice(len(grid) // 2, None)]
        quarters = [[row[x] for row in grid[y]] for x in halves for y in halves]
        return Node(True, False, *map(self.construct, quarters))
