# The products of prefixes and suffixes must fit in an int.
class Validator:
    def validate(self, nums: list[int]) -> str:
        for values in (nums, nums[::-1]):
            product = 1
            for value in values:
                product *= value
                if not -(2**31) <= product < 2**31:
                    return "the product of a prefix or a suffix does not fit in 32 bits"
        return ""
