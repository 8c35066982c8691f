# judge: expect WA
# Inserting a word unmarks the shorter words on its path.
class Trie:
    def __init__(self) -> None:
        self.ends_word: dict[str, bool] = {}

    def insert(self, word: str) -> None:
        for length in range(1, len(word) + 1):
            self.ends_word[word[:length]] = length == len(word)

    def search(self, word: str) -> bool:
        return self.ends_word.get(word, False)

    def startsWith(self, prefix: str) -> bool:
        return prefix in self.ends_word
