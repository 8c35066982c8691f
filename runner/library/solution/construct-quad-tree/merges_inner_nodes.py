# judge: expect WA
# Merges quarters with equal values without checking that they are leaves.
class Solution:
    def construct(self, grid: list[list[int]]) -> Node:
        def build(r: int, c: int, side: int) -> Node:
            if side == 1:
                return Node(grid[r][c] == 1, True, None, None, None, None)
            half = side // 2
            quarters = [
                build(r + down, c + right, half) for down in (0, half) for right in (0, half)
            ]
            if all(quarter.val == quarters[0].val for quarter in quarters):
                return Node(quarters[0].val, True, None, None, None, None)
            return Node(True, False, *quarters)

        return build(0, 0, len(grid))
