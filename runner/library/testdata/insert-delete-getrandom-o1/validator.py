# The set must not be empty when getRandom is called.
import json


class Validator:
    def validate(self, names: list[str], arguments: list[str]) -> str:
        held: set[int] = set()
        for i, name in enumerate(names):
            if name == "insert":
                held.update(json.loads(arguments[i]))
            elif name == "remove":
                held.difference_update(json.loads(arguments[i]))
            elif name == "getRandom" and not held:
                return f"call {i} draws from an empty set"
        return ""
