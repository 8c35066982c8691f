# Breadth-first search over the bank, a level at a time.
class Solution:
    def minMutation(self, startGene: str, endGene: str, bank: list[str]) -> int:
        def adjacent(a: str, b: str) -> bool:
            return sum(x != y for x, y in zip(a, b)) == 1

        level, unseen = {startGene}, set(bank)
        steps = 0
        while level:
            if endGene in level:
                return steps
            unseen -= level
            level = {gene for gene in unseen if any(adjacent(gene, other) for other in level)}
            steps += 1
        return -1
