# Tracks the best balance after each of the four steps: buy, sell, buy again, sell again.
class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        bought = bought_again = -prices[0]
        sold = sold_again = 0
        for price in prices:
            bought = max(bought, -price)
            sold = max(sold, bought + price)
            bought_again = max(bought_again, sold - price)
            sold_again = max(sold_again, bought_again + price)
        return sold_again
