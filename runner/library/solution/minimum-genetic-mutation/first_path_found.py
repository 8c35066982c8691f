# judge: expect WA
# Searches depth-first, and returns the first way that it finds.
class Solution:
    def minMutation(self, startGene: str, endGene: str, bank: list[str]) -> int:
        stack, seen = [(startGene, 0)], {startGene}
        while stack:
            gene, steps = stack.pop()
            if gene == endGene:
                return steps
            for other in bank:
                if other not in seen and sum(a != b for a, b in zip(gene, other)) == 1:
                    seen.add(other)
                    stack.append((other, steps + 1))
        return -1
