# Kahn's algorithm: keeps taking a course that waits for no other.


class Solution:
    def canFinish(self, numCourses: int, prerequisites: list[list[int]]) -> bool:
        unlocks: list[list[int]] = [[] for _ in range(numCourses)]
        waiting = [0] * numCourses
        for course, required in prerequisites:
            unlocks[required].append(course)
            waiting[course] += 1
        taken = [course for course in range(numCourses) if not waiting[course]]
        for done in taken:
            for course in unlocks[done]:
                waiting[course] -= 1
                if not waiting[course]:
                    taken.append(course)
        return len(taken) == numCourses
