# Plays the game with a heap of negated weights; a stone of weight 0 changes nothing.
import heapq


class Solution:
    def lastStoneWeight(self, stones: list[int]) -> int:
        heap = sorted(-stone for stone in stones)
        while len(heap) > 1:
            heaviest = heapq.heappop(heap)
            heapq.heapreplace(heap, heaviest - heap[0])
        return -heap[0]
