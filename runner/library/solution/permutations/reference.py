# Inserts each value at every place of every ordering of the values before it.


class Solution:
    def permute(self, nums: list[int]) -> list[list[int]]:
        orders: list[list[int]] = [[]]
        for count, value in enumerate(nums):
            orders = [[*order[:i], value, *order[i:]] for order in orders for i in range(count + 1)]
        return orders
