# The classes that the judge gives to the library's solutions. A link may be None.
from typing import Any

class ListNode:
    val: int
    next: Any
    def __init__(self, val: int = 0, next: Any = None) -> None: ...

class TreeNode:
    val: int
    left: Any
    right: Any
    def __init__(self, val: int = 0, left: Any = None, right: Any = None) -> None: ...

# Its fields differ from problem to problem.
class Node:
    def __init__(self, *fields: Any) -> None: ...
    def __getattr__(self, name: str) -> Any: ...
    def __setattr__(self, name: str, value: Any) -> None: ...
