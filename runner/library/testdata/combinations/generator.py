# The largest inputs whose answers are of a moderate size.
import json


class Generator:
    def generate(self, seed: int, size: int) -> str:
        shapes = [(20, 16), (20, 1), (20, 20), (20, 4), (17, 8), (19, 18)]
        return json.dumps(shapes[seed % len(shapes)])
