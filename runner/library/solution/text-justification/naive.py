# judge: expect AC, TLE
# Fills each line word by word, and deals out its spaces one at a time.
class Solution:
    def fullJustify(self, words: list[str], maxWidth: int) -> list[str]:
        lines: list[list[str]] = [[]]
        for word in words:
            if len(" ".join([*lines[-1], word])) > maxWidth:
                lines.append([])
            lines[-1].append(word)
        for line in lines[:-1]:
            gaps = max(1, len(line) - 1)
            for space in range(maxWidth - len(" ".join(line))):
                line[space % gaps] += " "
        return [" ".join(line).ljust(maxWidth) for line in lines]
