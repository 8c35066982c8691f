# judge: expect WA
# Clears as many bits as the distance has, though a carry can change more.
class Solution:
    def rangeBitwiseAnd(self, left: int, right: int) -> int:
        changing = (right - left).bit_length()
        return left >> changing << changing
