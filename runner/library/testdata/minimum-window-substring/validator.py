from collections import Counter


class Validator:
    def validate(self, s: str, t: str) -> str:
        needed = Counter(t)
        missing, left = len(t), 0
        starts: dict[int, list[int]] = {}  # Of the windows that cover t, by length.
        for right, letter in enumerate(s, 1):
            missing -= needed[letter] > 0
            needed[letter] -= 1
            while missing == 0:
                starts.setdefault(right - left, []).append(left)
                needed[s[left]] += 1
                missing += needed[s[left]] > 0
                left += 1
        if not starts:
            return ""
        length = min(starts)
        first, *others = starts[length]
        window = s[first : first + length]
        if all(s.startswith(window, start) for start in others):
            return ""
        return "the shortest window must be unique"
