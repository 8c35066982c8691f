# judge: expect AC, TLE
# Tries all three meanings of each star, and cancels each "()" as it appears.
class Solution:
    def checkValidString(self, s: str) -> bool:
        texts = {""}
        for char in s:
            meanings = ["(", ")", ""] if char == "*" else [char]
            texts = {(text + meaning).replace("()", "") for text in texts for meaning in meanings}
        return "" in texts
