# Accepts any order of all the courses that respects every pair.
class Checker:
    def check(
        self,
        numCourses: int,
        prerequisites: list[list[int]],
        expected: list[int],
        received: list[int],
    ) -> str:
        if not expected:
            return "no order exists, so the answer must be empty" if received else ""
        if sorted(received) != list(range(numCourses)):
            return "an order exists, so the answer must list each course once"
        position = {course: i for i, course in enumerate(received)}
        for course, needed in prerequisites:
            if position[needed] > position[course]:
                return f"course {needed} must come before course {course}"
        return ""
