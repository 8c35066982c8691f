# judge: expect WA
# Each removal makes the loop skip the next element.
class Solution:
    def removeElement(self, nums: list[int], val: int) -> int:
        for value in nums:
            if value == val:
                nums.remove(value)
        return len(nums)
