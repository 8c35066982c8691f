# judge: expect WA
# Follows each edge only from its first end to its second.
class Solution:
    def validTree(self, n: int, edges: list[list[int]]) -> bool:
        reached = [0]
        for node in reached:
            reached += [b for a, b in edges if a == node and b not in reached]
        return len(reached) == n == len(edges) + 1
