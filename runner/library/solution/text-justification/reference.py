# Fills each line greedily, then deals its spaces out to the gaps from the left.
class Solution:
    def fullJustify(self, words: list[str], maxWidth: int) -> list[str]:
        lines = []
        line: list[str] = []
        for word in words:
            if len(" ".join([*line, word])) > maxWidth:
                gaps = max(len(line) - 1, 1)
                for i in range(maxWidth - sum(map(len, line))):
                    line[i % gaps] += " "
                lines.append("".join(line))
                line = []
            line.append(word)
        return [*lines, " ".join(line).ljust(maxWidth)]
