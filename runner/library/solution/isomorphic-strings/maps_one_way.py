# judge: expect WA
# Lets two characters become the same one.
class Solution:
    def isIsomorphic(self, s: str, t: str) -> bool:
        renamed: dict[str, str] = {}
        return all(renamed.setdefault(a, b) == b for a, b in zip(s, t))
