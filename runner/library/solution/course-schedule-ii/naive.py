# judge: expect AC, TLE
# Searches again and again for a course whose prerequisites are all taken.
class Solution:
    def findOrder(self, numCourses: int, prerequisites: list[list[int]]) -> list[int]:
        order: list[int] = []
        while len(order) < numCourses:
            for course in range(numCourses):
                if course not in order and all(b in order for a, b in prerequisites if a == course):
                    order.append(course)
                    break
            else:
                return []
        return order
