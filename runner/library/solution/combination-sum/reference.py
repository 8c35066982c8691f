# Builds the combinations for every total up to the target, admitting one candidate at a time.
class Solution:
    def combinationSum(self, candidates: list[int], target: int) -> list[list[int]]:
        ways: list[list[list[int]]] = [[] for _ in range(target + 1)]
        ways[0].append([])
        for value in candidates:
            for total in range(value, target + 1):
                ways[total] += [[*way, value] for way in ways[total - value]]
        return ways[target]
