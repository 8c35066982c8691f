# Takes the top row, and turns the rest a quarter counterclockwise.
class Solution:
    def spiralOrder(self, matrix: list[list[int]]) -> list[int]:
        order = []
        while matrix:
            order += matrix[0]
            matrix = [list(column) for column in zip(*matrix[1:])][::-1]
        return order
