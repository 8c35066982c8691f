# judge: expect WA
# Wants the letters in the note's order.


class Solution:
    def canConstruct(self, ransomNote: str, magazine: str) -> bool:
        letters = iter(magazine)
        return all(letter in letters for letter in ransomNote)
