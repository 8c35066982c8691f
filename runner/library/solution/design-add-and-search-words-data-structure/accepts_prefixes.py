# judge: expect WA
# Does not ask whether a word ends where the pattern does.
import re


class WordDictionary:
    def __init__(self) -> None:
        self.words: set[str] = set()

    def addWord(self, word: str) -> None:
        self.words.add(word)

    def search(self, word: str) -> bool:
        return any(re.match(word, stored) for stored in self.words)
