from collections import Counter


class Checker:
    def check(
        self,
        nums1: list[int],
        nums2: list[int],
        k: int,
        expected: list[list[int]],
        received: list[list[int]],
    ) -> str:
        if len(received) != k or any(len(pair) != 2 for pair in received):
            return f"is not a list of {k} pairs"
        first, second = Counter(nums1), Counter(nums2)
        for (a, b), count in Counter((a, b) for a, b in received).items():
            if count > first[a] * second[b]:
                return f"has [{a}, {b}] more often than the arrays give it"
        if sorted(a + b for a, b in received) != sorted(a + b for a, b in expected):
            return "does not have the smallest sums"
        return ""
