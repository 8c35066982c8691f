# judge: expect AC, TLE
# Compares the pattern with every word.
class WordDictionary:
    def __init__(self) -> None:
        self.words: list[str] = []

    def addWord(self, word: str) -> None:
        self.words.append(word)

    def search(self, word: str) -> bool:
        return any(
            len(added) == len(word)
            and all(wanted in (".", letter) for wanted, letter in zip(word, added))
            for added in self.words
        )
