# judge: expect AC, TLE
# Relabels a whole component for each edge.
class Solution:
    def countComponents(self, n: int, edges: list[list[int]]) -> int:
        labels = list(range(n))
        for a, b in edges:
            labels = [labels[a] if label == labels[b] else label for label in labels]
        return len(set(labels))
