# Only the bits above the highest one in which the ends differ stay the same throughout.
class Solution:
    def rangeBitwiseAnd(self, left: int, right: int) -> int:
        changing = (left ^ right).bit_length()
        return left >> changing << changing
