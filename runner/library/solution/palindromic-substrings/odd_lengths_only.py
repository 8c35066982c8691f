# judge: expect WA
# Never starts from a gap between two letters.
class Solution:
    def countSubstrings(self, s: str) -> int:
        count = 0
        for centre in range(0, 2 * len(s), 2):
            left, right = centre // 2, (centre + 1) // 2
            while left >= 0 and right < len(s) and s[left] == s[right]:
                count += 1
                left -= 1
                right += 1
        return count
