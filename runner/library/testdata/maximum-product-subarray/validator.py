class Validator:
    def validate(self, nums: list[int]) -> str:
        high = low = 1
        for x in nums:
            products = x, high * x, low * x
            high, low = max(products), min(products)
            if low < -(2**31) or high >= 2**31:
                return "the product of a subarray does not fit 32 bits"
        return ""
