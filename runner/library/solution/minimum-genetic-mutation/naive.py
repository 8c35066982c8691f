# judge: expect AC, TLE
# Lists all genes that 0, 1, 2, ... mutations can give.
class Solution:
    def minMutation(self, startGene: str, endGene: str, bank: list[str]) -> int:
        genes = {startGene}
        for mutations in range(len(bank) + 1):
            if endGene in genes:
                return mutations
            genes = {
                new for new in bank for old in genes if sum(a != b for a, b in zip(old, new)) == 1
            }
        return -1
