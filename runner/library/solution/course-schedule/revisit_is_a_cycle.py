# judge: expect WA
# Takes a course that is reached by two routes for a cycle.


class Solution:
    def canFinish(self, numCourses: int, prerequisites: list[list[int]]) -> bool:
        def clear(course: int, seen: set[int]) -> bool:
            if course in seen:
                return False
            seen.add(course)
            return all(clear(b, seen) for a, b in prerequisites if a == course)

        return all(clear(course, set()) for course in range(numCourses))
