# The renaming is one-to-one if there are as many different pairs as characters on each side.
class Solution:
    def isIsomorphic(self, s: str, t: str) -> bool:
        return len(set(s)) == len(set(t)) == len(set(zip(s, t)))
