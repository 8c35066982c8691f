# judge: expect WA
# Does not notice letters or words that are left over.
class Solution:
    def wordPattern(self, pattern: str, s: str) -> bool:
        words = s.split()
        return all(
            pattern.index(letter) == words.index(word) for letter, word in zip(pattern, words)
        )
