# judge: expect WA
# Drops the whole window at a repeat, not only the part up to the first copy.


class Solution:
    def lengthOfLongestSubstring(self, s: str) -> int:
        window = ""
        longest = 0
        for char in s:
            window = char if char in window else window + char
            longest = max(longest, len(window))
        return longest
