# judge: expect WA
# Gives one more candy to a child with a lower neighbour, whatever that neighbour got.
class Solution:
    def candy(self, ratings: list[int]) -> int:
        return sum(1 + (x > min(ratings[max(0, i - 1) : i + 2])) for i, x in enumerate(ratings))
