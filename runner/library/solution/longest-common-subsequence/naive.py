# judge: expect AC, TLE
# Lists every subsequence of the shorter text, and looks for each in the longer one.
class Solution:
    def longestCommonSubsequence(self, text1: str, text2: str) -> int:
        shorter, longer = sorted((text1, text2), key=len)

        def occurs(piece: str) -> bool:
            rest = iter(longer)
            return all(letter in rest for letter in piece)

        pieces = {""}
        for letter in shorter:
            pieces |= {piece + letter for piece in pieces}
        return max(len(piece) for piece in pieces if occurs(piece))
