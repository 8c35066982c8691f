# judge: expect WA
# Looks for a cycle, but not for a second component.
class Solution:
    def validTree(self, n: int, edges: list[list[int]]) -> bool:
        group = list(range(n))
        for a, b in edges:
            if group[a] == group[b]:
                return False
            group = [group[a] if g == group[b] else g for g in group]
        return True
