# judge: expect WA
# Only wraps a shorter string or puts a pair beside it, and so misses "(())(())".


class Solution:
    def generateParenthesis(self, n: int) -> list[str]:
        found = {""}
        for _ in range(n):
            found = {new for old in found for new in (f"({old})", f"(){old}", f"{old}()")}
        return sorted(found)
