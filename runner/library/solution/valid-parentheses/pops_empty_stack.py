# judge: expect RE
# Pops without checking that a bracket is open.
class Solution:
    def isValid(self, s: str) -> bool:
        opened = []
        for bracket in s:
            if bracket in "([{":
                opened.append(bracket)
            elif opened.pop() + bracket not in ("()", "[]", "{}"):
                return False
        return not opened
