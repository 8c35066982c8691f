from collections import Counter


class Validator:
    def validate(self, nums: list[int]) -> str:
        repeated = sum(count > 1 for count in Counter(nums).values())
        return "" if repeated == 1 else "exactly one value must repeat"
