# Accepts any member from getRandom, if long runs of draws are spread about evenly.
import json
from collections import Counter

# With this many draws for each member, a fair one strays this many standard deviations from its
# share with a chance below 1e-10.
ENOUGH_DRAWS = 300
DEVIATIONS = 7


class Checker:
    def check(
        self, names: list[str], arguments: list[str], expected: list[str], received: list[str]
    ) -> str:
        held: set[int] = set()
        draws: Counter[int] = Counter()
        for i, name in enumerate(names[1:], 1):
            result = json.loads(received[i])
            if name != "getRandom":
                if result != json.loads(expected[i]):
                    return f"call {i}, {name}, should return {expected[i]}"
                (held.add if name == "insert" else held.discard)(json.loads(arguments[i])[0])
                draws.clear()
            elif result not in held:
                return f"call {i}, getRandom, returns {received[i]}, which is not in the set"
            else:
                draws[result] += 1
                if names[i + 1 : i + 2] != ["getRandom"] and (
                    fault := self.unevenness(held, draws)
                ):
                    return f"up to call {i}, {fault}"
        return ""

    def unevenness(self, held: set[int], draws: Counter[int]) -> str:
        total = sum(draws.values())
        share = total // len(held)
        if share >= ENOUGH_DRAWS:
            for value in sorted(held):
                if abs(draws[value] - share) > DEVIATIONS * share**0.5:
                    return (
                        f"{total} draws from {len(held)} members give {value} {draws[value]} times"
                    )
        return ""
