# Tracks the fewest and the most parentheses that can be open.
class Solution:
    def checkValidString(self, s: str) -> bool:
        fewest = most = 0
        for character in s:
            fewest = fewest + 1 if character == "(" else max(fewest - 1, 0)
            most += -1 if character == ")" else 1
            if most < 0:
                return False
        return fewest == 0
