# judge: expect AC, TLE
# Cuts each letter out of the magazine in turn.
class Solution:
    def canConstruct(self, ransomNote: str, magazine: str) -> bool:
        for letter in ransomNote:
            if letter not in magazine:
                return False
            magazine = magazine.replace(letter, "", 1)
        return True
