# judge: expect AC, TLE
# Gives one more candy to any child who has too few, until nobody does.
class Solution:
    def candy(self, ratings: list[int]) -> int:
        n = len(ratings)
        given = [1] * n
        changed = True
        while changed:
            changed = False
            for i in range(n):
                for j in (i - 1, i + 1):
                    if 0 <= j < n and ratings[i] > ratings[j] and given[i] <= given[j]:
                        given[i] += 1
                        changed = True
        return sum(given)
