# judge: expect AC, TLE
# Deletes adjacent matching pairs until none is left.
class Solution:
    def isValid(self, s: str) -> bool:
        for _ in range(len(s)):
            s = s.replace("()", "").replace("[]", "").replace("{}", "")
        return not s
