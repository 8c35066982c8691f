# judge: expect WA
# Counts the places that differ, though the bank may force a detour or offer no way.
class Solution:
    def minMutation(self, startGene: str, endGene: str, bank: list[str]) -> int:
        return sum(a != b for a, b in zip(startGene, endGene)) if endGene in bank else -1
