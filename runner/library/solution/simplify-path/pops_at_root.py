# judge: expect RE
# Goes up from the root.
class Solution:
    def simplifyPath(self, path: str) -> str:
        names: list[str] = []
        for part in path.split("/"):
            if part == "..":
                names.pop()
            elif part not in ("", "."):
                names.append(part)
        return "/" + "/".join(names)
