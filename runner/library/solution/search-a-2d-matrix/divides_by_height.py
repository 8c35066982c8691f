# judge: expect WA, RE
# Turns a position into a row and a column with the height, not the width.


class Solution:
    def searchMatrix(self, matrix: list[list[int]], target: int) -> bool:
        height = len(matrix)
        low, high = 0, height * len(matrix[0]) - 1
        while low < high:
            middle = (low + high) // 2
            if matrix[middle // height][middle % height] < target:
                low = middle + 1
            else:
                high = middle
        return matrix[low // height][low % height] == target
