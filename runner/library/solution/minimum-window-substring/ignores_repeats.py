# judge: expect WA
# Asks for each letter of t only once.
class Solution:
    def minWindow(self, s: str, t: str) -> str:
        wanted = set(t)
        last = {}
        windows = []
        for i, letter in enumerate(s):
            if letter in wanted:
                last[letter] = i
                if len(last) == len(wanted):
                    windows.append((min(last.values()), i + 1))
        start, end = min(windows, key=lambda window: window[1] - window[0], default=(0, 0))
        return s[start:end]
