# judge: expect WA
# Joins the counts into a key in which 1, 11 and 11, 1 look alike.
import string
from collections import defaultdict


class Solution:
    def groupAnagrams(self, strs: list[str]) -> list[list[str]]:
        groups = defaultdict(list)
        for word in strs:
            groups["".join(str(word.count(letter)) for letter in string.ascii_lowercase)].append(
                word
            )
        return list(groups.values())
