# judge: expect WA
# Counts every matching pair of ends, whatever lies between them.
class Solution:
    def countSubstrings(self, s: str) -> int:
        count = 0
        for centre in range(2 * len(s) - 1):
            left, right = centre // 2, (centre + 1) // 2
            while left >= 0 and right < len(s):
                count += s[left] == s[right]
                left -= 1
                right += 1
        return count
