# The equations must not contradict each other.
import math


class Validator:
    def validate(
        self, equations: list[list[str]], values: list[float], queries: list[list[str]]
    ) -> str:
        group = {name: name for equation in equations for name in equation}
        log_size = dict.fromkeys(group, 0.0)
        for (a, b), value in zip(equations, values):
            shift = log_size[a] - log_size[b] - math.log(value)
            if group[a] != group[b]:
                for name in [name for name in group if group[name] == group[b]]:
                    group[name] = group[a]
                    log_size[name] += shift
            elif abs(shift) > 1e-9:
                return f"{a} / {b} contradicts the equations before it"
        return ""
