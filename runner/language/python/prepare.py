"""Compiles a Python solution and checks its class, without running any of it.

Arguments: the build's folder, the solution's path, and the words of language/signature_words.h.
In that folder it reads "source", and writes "error", or else "mismatch", "dialect" and "code".
"""

from __future__ import annotations

import ast
import importlib.machinery
import marshal
import re
import sys
import warnings
from pathlib import Path

PYTHON_2 = re.compile(
    r"^\s*(print|exec)\s+[^\s(=]|:\s*print\s+[^\s(=]|except\s+[\w.]+\s*,|raise\s+\w+\s*,"
    r"|<>|`|\b\d+L\b|\b0\d+\b|\bur['\"]|lambda\s*\("
)
# Python 3 lacks each of these, or gives it another meaning.
CHANGED_NAMES = {
    *("basestring", "cmp", "filter", "long", "map", "round", "unicode", "xrange", "zip"),
    *("has_key", "iteritems", "iterkeys", "itervalues", "maxint"),
    *("ifilter", "ifilterfalse", "imap", "izip", "izip_longest", "unichr"),
    *("Queue", "StringIO", "cStringIO", "__cmp__", "__nonzero__", "__div__"),
}
# As a variable, each of these is the solution's own.
CHANGED_ATTRIBUTES = {"letters", "lowercase", "uppercase", "maketrans", "translate"}
# These gave lists, which shows only where the result is more than walked through.
FORMER_LISTS = {"range", "keys", "values", "items"}
RESIZERS = {"clear", "pop", "popitem", "setdefault", "update"}
WALKERS = {
    *("all", "any", "enumerate", "join", "len", "list", "max", "min", "reversed", "set"),
    *("sorted", "sum", "tuple"),
}

# LeetCode imports each of these, and all of its names. Of two with the same name, the later wins.
SITE_MODULES = (
    "string re datetime collections heapq bisect copy math random statistics itertools functools "
    "operator io sys json builtins typing"
).split()
SITE_CONTAINERS = ("SortedList", "SortedKeyList", "SortedDict", "SortedSet")


def describe(error: SyntaxError, source: str) -> str:
    number = error.lineno or 1
    line = "".join(source.split("\n")[number - 1 : number])
    text = f":{number}:{error.offset or 1}: {type(error).__name__}: {error.msg}\n    {line.strip()}"
    if PYTHON_2.search(line) or isinstance(error, TabError):
        text += "\nThis looks like Python 2, and the judge runs Python 3."
    return text


def binds(node: ast.AST, name: str) -> bool:
    """Whether something other than a definition may give the name a value."""
    return any(
        (isinstance(getattr(inner, "ctx", None), ast.Store) and name_of(inner) == name)
        or (isinstance(inner, ast.alias) and (inner.asname or inner.name) == name)
        for inner in ast.walk(node)
    )


def accepts(function: ast.FunctionDef, count: int) -> bool:
    positional = len(function.args.posonlyargs) + len(function.args.args)
    enough = count >= positional - len(function.args.defaults)
    return enough and (count <= positional or function.args.vararg is not None)


def find_mismatch(module: ast.Module, class_name: str, method: str, count: int) -> str | None:
    """Only what is certain; the rest shows when the solution runs."""
    classes = [n for n in ast.walk(module) if isinstance(n, ast.ClassDef) and n.name == class_name]
    if not classes:
        return None if binds(module, class_name) else f"there is no class {class_name}"
    solution = classes[-1]
    methods = [n for n in ast.walk(solution) if isinstance(n, ast.FunctionDef) and n.name == method]
    if not methods:
        inherits = any(not (isinstance(b, ast.Name) and b.id == "object") for b in solution.bases)
        if inherits or solution.decorator_list or binds(module, method):
            return None
        return f"class {class_name} has no method {method}"
    if any(function.decorator_list or accepts(function, count + 1) for function in methods):
        return None
    return f"{method} has the wrong signature"


def check_class(module: ast.Module, members: list[str]) -> str:
    class_name = members[0].split()[0]
    for index, member in enumerate(members):
        name, _, *parameters = member.split()
        if index == 0 and not parameters:
            continue  # such a constructor need not be written
        method = name if index else "__init__"
        if fault := find_mismatch(module, class_name, method, len(parameters)):
            return fault
    return ""


def looks_like_python_2(module: ast.Module, class_name: str) -> bool:
    """LeetCode's editor derives the class from `object` for Python 2, and for no other."""
    nodes = list(ast.walk(module))
    return any(
        isinstance(base, ast.Name) and base.id == "object"
        for node in nodes
        if isinstance(node, ast.ClassDef) and node.name == class_name
        for base in node.bases
    ) and not any(
        isinstance(node, (ast.JoinedStr, ast.NamedExpr, ast.Nonlocal))
        or getattr(node, "annotation", None)
        or getattr(node, "returns", None)
        or (isinstance(node, ast.alias) and node.name == "division")
        for node in nodes
    )


def is_float(node: ast.AST) -> bool:
    """Only what is certain."""
    if isinstance(node, ast.BinOp):
        return is_float(node.left) or is_float(node.right)
    if isinstance(node, ast.Call):
        return isinstance(node.func, ast.Name) and node.func.id == "float"
    return isinstance(node, ast.Constant) and isinstance(node.value, float)


def name_of(node: object) -> str:
    """Of a variable, an attribute, a definition, an imported module or what a call calls."""
    if isinstance(node, ast.Call):
        return name_of(node.func)
    if isinstance(node, ast.Constant):
        return "None" if node.value is None else ""
    names = (getattr(node, field, None) for field in ("id", "attr", "name", "module"))
    return next(filter(None, names), "")


def may_resize_its_dict(loop: ast.For) -> bool:
    """Python 2 walked through a copy. Even reading another key adds it to a defaultdict."""
    owner = name_of(getattr(getattr(loop.iter, "func", None), "value", None))
    key = name_of(next(iter(getattr(loop.target, "elts", ())), loop.target))
    for node in ast.walk(loop):
        if not owner or name_of(getattr(node, "value", None)) != owner:
            continue
        if isinstance(node, ast.Attribute) and node.attr in RESIZERS:
            return True
        if isinstance(node, ast.Subscript) and (
            isinstance(node.ctx, ast.Del) or name_of(node.slice) != key
        ):
            return True
    return False


def walked_through(node: ast.AST) -> list[ast.expr]:
    if isinstance(node, ast.For) and may_resize_its_dict(node):
        return []
    if isinstance(node, (ast.For, ast.comprehension)):
        return [node.iter]
    if isinstance(node, ast.Compare) and isinstance(node.ops[0], (ast.In, ast.NotIn)):
        return node.comparators
    return node.args if isinstance(node, ast.Call) and name_of(node) in WALKERS else []


def ordered_by(node: ast.AST) -> list[ast.expr]:
    orders = (ast.Lt, ast.LtE, ast.Gt, ast.GtE)
    if isinstance(node, ast.Compare) and any(isinstance(sign, orders) for sign in node.ops):
        return [node.left, *node.comparators]
    return node.args if isinstance(node, ast.Call) and name_of(node) in ("max", "min") else []


def changed_call(call: ast.Call) -> str:
    name = name_of(call)
    if name in ("sort", "sorted"):
        has_function = len(call.args) > (name == "sorted")
        return "cmp" if has_function or any(word.arg == "cmp" for word in call.keywords) else ""
    is_method = isinstance(call.func, ast.Attribute)
    return name if name in FORMER_LISTS or (name == "next" and is_method) else ""


def changed_meaning(node: ast.AST, nones: set[str]) -> str:
    """The operator or name, if it may mean something else in Python 2."""
    if isinstance(node, (ast.BinOp, ast.AugAssign)) and isinstance(node.op, ast.Div):
        return "" if any(map(is_float, ast.iter_child_nodes(node))) else "/"
    if any(name_of(operand) in nones for operand in ordered_by(node)):
        return "order of None"
    if isinstance(node, ast.Call):
        return changed_call(node)
    if isinstance(node, ast.Attribute) and node.attr in CHANGED_ATTRIBUTES:
        return node.attr
    return name_of(node) if name_of(node) in CHANGED_NAMES else ""


def dialect_doubt(module: ast.Module) -> str:
    nodes = list(ast.walk(module))
    walked = {each for node in nodes for each in walked_through(node)}
    nones = {"None"} | {
        name_of(target)
        for node in nodes
        if isinstance(node, ast.Assign) and name_of(node.value) == "None"
        for target in node.targets
        if name_of(target)
    }
    for node in nodes:
        changed = changed_meaning(node, nones)
        if changed and not (changed in FORMER_LISTS and node in walked):
            line = getattr(node, "lineno", 0)
            return f"in code that looks like Python 2, where the {changed} on line {line} differs"
    return ""


def is_in_library(name: str) -> bool:
    """Without `site`, the standard library is all that this process can find."""
    return name in sys.builtin_module_names or bool(importlib.machinery.PathFinder.find_spec(name))


def library_imports(module: ast.Module, folder: Path) -> list[str]:
    """The imports from the standard library, which the host can do once for all cases."""
    # Any of them may import the one that a module beside the solution stands in for.
    if any(is_in_library(own.stem) for own in (folder / "modules").iterdir()):
        return []
    names = []
    for node in ast.walk(module):
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom) and node.module:
            names.append(node.module)
    return [
        name
        for name in names
        if name.isidentifier() and name not in ("this", "antigravity") and is_in_library(name)
    ]


def unasked_imports(module: ast.Module) -> dict[str, str]:
    """Which module gives each name that the solution uses and LeetCode imports for it."""
    givers = dict.fromkeys((*SITE_CONTAINERS, "sortedcontainers"), "sortedcontainers")
    for giver in SITE_MODULES:
        given = vars(importlib.import_module(giver))
        public = given.get("__all__") or [name for name in given if not name.startswith("_")]
        givers.update(dict.fromkeys(public, giver))
    givers.update((giver, giver) for giver in (*SITE_MODULES, "time", "queue"))
    used = {node.id for node in ast.walk(module) if isinstance(node, ast.Name)}
    return {name: givers[name] for name in sorted(used & givers.keys())}


def main() -> None:
    folder = Path(sys.argv[1])
    path, site, way_to_run, *members = sys.argv[2:]
    source = (folder / "source").read_text()
    warnings.simplefilter("ignore")
    try:
        module = ast.parse(source)
        code = compile(source, path, "exec", dont_inherit=True)
    except SyntaxError as error:
        (folder / "error").write_text(describe(error, source))
        return
    except (ValueError, RecursionError, MemoryError) as error:
        (folder / "error").write_text(f":1: cannot be compiled: {error!r}")
        return
    if way_to_run != "program":
        (folder / "mismatch").write_text(check_class(module, members))
    if "offers_python_2" in site and looks_like_python_2(module, members[0].split()[0]):
        (folder / "dialect").write_text(dialect_doubt(module))
    unasked = unasked_imports(module) if "has_prelude" in site else {}
    prepared = (code, source, library_imports(module, folder), unasked)
    (folder / "code").write_bytes(marshal.dumps(prepared))


if __name__ == "__main__":
    main()
