# Tries every cell as the stop between two moves.
class BishopMove:
    def howManyMoves(self, r1: int, c1: int, r2: int, c2: int) -> int:
        def sees_both(row: int, column: int) -> bool:
            return abs(row - r1) == abs(column - c1) and abs(row - r2) == abs(column - c2)

        if sees_both(r1, c1):
            return 0 if (r1, c1) == (r2, c2) else 1
        return 2 if any(sees_both(row, column) for row in range(8) for column in range(8)) else -1
