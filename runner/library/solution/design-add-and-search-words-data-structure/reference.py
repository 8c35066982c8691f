# Walks a trie, keeping all the nodes that the pattern can have reached.
class Trie:
    def __init__(self) -> None:
        self.children: dict[str, Trie] = {}
        self.ends_word = False


class WordDictionary:
    def __init__(self) -> None:
        self.root = Trie()

    def addWord(self, word: str) -> None:
        node = self.root
        for letter in word:
            if letter not in node.children:
                node.children[letter] = Trie()
            node = node.children[letter]
        node.ends_word = True

    def search(self, word: str) -> bool:
        nodes = [self.root]
        for letter in word:
            if letter == ".":
                nodes = [child for node in nodes for child in node.children.values()]
            else:
                nodes = [node.children[letter] for node in nodes if letter in node.children]
        return any(node.ends_word for node in nodes)
