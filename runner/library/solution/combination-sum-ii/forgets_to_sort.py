# judge: expect WA
# Removes repeated tuples, but the same values can come in different orders.
class Solution:
    def combinationSum2(self, candidates: list[int], target: int) -> list[list[int]]:
        found: set[tuple[int, ...]] = {()}
        for value in candidates:
            found |= {(*chosen, value) for chosen in found if sum(chosen) + value <= target}
        return [list(chosen) for chosen in found if sum(chosen) == target]
