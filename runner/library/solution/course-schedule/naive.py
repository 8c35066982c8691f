# judge: expect AC, TLE
# Gathers all that each course depends on, and looks for the course itself there.
class Solution:
    def canFinish(self, numCourses: int, prerequisites: list[list[int]]) -> bool:
        for course in range(numCourses):
            needed: set[int] = set()
            while True:
                more = {b for a, b in prerequisites if a == course or a in needed}
                if more == needed:
                    break
                needed = more
            if course in needed:
                return False
        return True
