# judge: expect WA
# Lets a spare star close a parenthesis that opens after it.
class Solution:
    def checkValidString(self, s: str) -> bool:
        opened = stars = 0
        for character in s:
            if character == "(":
                opened += 1
            elif character == "*":
                stars += 1
            elif opened:
                opened -= 1
            elif stars:
                stars -= 1
            else:
                return False
        return opened <= stars
