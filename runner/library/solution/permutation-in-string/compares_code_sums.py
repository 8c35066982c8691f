# judge: expect WA
# Takes windows with the same sum of character codes for permutations.
class Solution:
    def checkInclusion(self, s1: str, s2: str) -> bool:
        wanted = sum(s1.encode())
        return any(
            sum(s2[i : i + len(s1)].encode()) == wanted for i in range(len(s2) - len(s1) + 1)
        )
