# judge: expect WA
# Counts a space after the last word of a line.
class Solution:
    def fullJustify(self, words: list[str], maxWidth: int) -> list[str]:
        lines = []
        line: list[str] = []
        for word in words:
            if line and len(" ".join([*line, word])) >= maxWidth:
                gaps = max(len(line) - 1, 1)
                for i in range(maxWidth - sum(map(len, line))):
                    line[i % gaps] += " "
                lines.append("".join(line))
                line = []
            line.append(word)
        return [*lines, " ".join(line).ljust(maxWidth)]
