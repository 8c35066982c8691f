# judge: expect AC, TLE
# Rewrites the text until no rule applies.
import re


class Solution:
    def simplifyPath(self, path: str) -> str:
        path += "/"
        while "//" in path or "/./" in path:
            path = path.replace("//", "/").replace("/./", "/")
        while "/../" in path:
            if path.startswith("/../"):
                path = path[3:]
            else:
                path = re.sub(r"/[^/]+/\.\./", "/", path, count=1)
        return path[:-1] or "/"
