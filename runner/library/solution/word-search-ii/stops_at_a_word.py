# judge: expect WA
# Does not go on from a word to the longer ones that begin with it.
from typing import Any


class Solution:
    def findWords(self, board: list[list[str]], words: list[str]) -> list[str]:
        trie: dict[str, Any] = {}
        for word in words:
            node = trie
            for letter in word:
                node = node.setdefault(letter, {})
            node["word"] = word
        free = {(r, c): letter for r, row in enumerate(board) for c, letter in enumerate(row)}
        found = []

        def visit(r: int, c: int, parent: dict[str, Any]) -> None:
            letter = free.pop((r, c))
            node = parent[letter]
            if "word" in node:
                found.append(node.pop("word"))
                free[r, c] = letter
                return
            for cell in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                if free.get(cell) in node:
                    visit(*cell, node)
            free[r, c] = letter
            if not node:
                del parent[letter]

        for cell, letter in list(free.items()):
            if letter in trie:
                visit(*cell, trie)
        return found
