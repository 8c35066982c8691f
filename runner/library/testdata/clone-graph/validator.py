# Each edge must join two different nodes, and be listed once at each end.
from __future__ import annotations


class Validator:
    def validate(self, node: Node | None) -> str:
        queue = [node] if node else []
        for current in queue:
            if current in current.neighbors:
                return f"node {current.val} is its own neighbor"
            for neighbor in current.neighbors:
                if neighbor.neighbors.count(current) != 1:
                    return f"node {neighbor.val} must list node {current.val} exactly once"
                if neighbor not in queue:
                    queue.append(neighbor)
        return ""
