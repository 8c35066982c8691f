class Checker:
    def check(self, words: list[str], expected: str, received: str) -> str:
        if not expected:
            return "no order of the letters sorts the words" if received else ""
        if sorted(received) != sorted(set("".join(words))):
            return "must have each letter of the words exactly once"
        ranks = [[received.index(letter) for letter in word] for word in words]
        return "" if ranks == sorted(ranks) else "the words are not sorted in this order"
