# Accepts any palindromic substring of the right length.
class Checker:
    def check(self, s: str, expected: str, received: str) -> str:
        if received not in s:
            return "is not a substring of s"
        if received != received[::-1]:
            return "is not a palindrome"
        return (
            ""
            if len(received) == len(expected)
            else f"has length {len(received)}, but the longest has {len(expected)}"
        )
