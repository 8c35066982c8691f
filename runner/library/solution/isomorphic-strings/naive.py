# judge: expect AC, TLE
# Checks that each pair of places is equal in both strings or in neither.
class Solution:
    def isIsomorphic(self, s: str, t: str) -> bool:
        return all((s[i] == s[j]) == (t[i] == t[j]) for j in range(len(s)) for i in range(j))
