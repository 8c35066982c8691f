# judge: expect AC, TLE
# Moves the last element to the front, k times.
class Solution:
    def rotate(self, nums: list[int], k: int) -> None:
        for _ in range(k):
            nums.insert(0, nums.pop())
