# judge: expect AC, TLE
# Compares each word's letter counts with those of every group so far.
class Solution:
    def groupAnagrams(self, strs: list[str]) -> list[list[str]]:
        groups: list[list[str]] = []
        for word in strs:
            for group in groups:
                if all(word.count(c) == group[0].count(c) for c in word + group[0]):
                    group.append(word)
                    break
            else:
                groups.append([word])
        return groups
