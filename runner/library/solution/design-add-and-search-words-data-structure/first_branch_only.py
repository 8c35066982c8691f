# judge: expect WA
# Settles on the first letter that fits a dot, and never tries another.
from string import ascii_lowercase


class WordDictionary:
    def __init__(self) -> None:
        self.words: set[str] = set()
        self.prefixes: set[str] = set()

    def addWord(self, word: str) -> None:
        self.words.add(word)
        self.prefixes.update(word[: i + 1] for i in range(len(word)))

    def search(self, word: str) -> bool:
        path = ""
        for letter in word:
            options = ascii_lowercase if letter == "." else letter
            path += next((option for option in options if path + option in self.prefixes), "?")
        return path in self.words
