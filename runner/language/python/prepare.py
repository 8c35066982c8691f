"""Compiles a Python solution and checks its class, without running any of it.

Arguments: the solution's path, the class, the method and the number of parameters. In its own
folder it reads "source", and writes "error", or "mismatch", or else "code" and "paths".
"""

from __future__ import annotations

import ast
import contextlib
import marshal
import re
import sys
import warnings
from pathlib import Path

FOLDER = Path(__file__).parent
PYTHON_2 = re.compile(
    r"^\s*(print|exec)\s+[^\s(=]|:\s*print\s+[^\s(=]|except\s+[\w.]+\s*,|raise\s+\w+\s*,"
    r"|<>|`|\b\d+L\b|\b0\d+\b|\bur['\"]|lambda\s*\("
)


def decode(data: bytes) -> str:
    """As UTF-8 if it is that, or else as it declares, or else as Latin-1."""
    declared = re.search(rb"#.*coding[:=]\s*([-\w.]+)", b"\n".join(data.split(b"\n")[:2]))
    for encoding in ("utf-8", declared[1].decode() if declared else "latin-1"):
        with contextlib.suppress(UnicodeError, LookupError):
            return data.decode(encoding)
    return data.decode("latin-1")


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
        (isinstance(inner, ast.Name) and inner.id == name and isinstance(inner.ctx, ast.Store))
        or (
            isinstance(inner, ast.Attribute)
            and inner.attr == name
            and isinstance(inner.ctx, ast.Store)
        )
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


def imported_modules(module: ast.Module) -> list[str]:
    """Those of the standard library, which the host can import once for all cases."""
    names = []
    for node in ast.walk(module):
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom) and node.module:
            names.append(node.module)
    library = set(getattr(sys, "stdlib_module_names", ())) - {"this", "antigravity"}
    return [n for n in names if n in library and not (FOLDER / "modules" / f"{n}.py").exists()]


def interpreter_paths() -> list[str]:
    """The interpreter, then what it must be allowed to read."""
    prefixes = {Path(sys.prefix), Path(sys.base_prefix)}
    parts = [prefix / name for prefix in prefixes for name in ("lib", "lib64", "pyvenv.cfg")]
    return [sys.executable, *map(str, sorted(parts))]


def main() -> None:
    path, class_name, method, count = sys.argv[1:]
    source = decode((FOLDER / "source").read_bytes())
    warnings.simplefilter("ignore")
    try:
        module = ast.parse(source)
        code = compile(source, path, "exec", dont_inherit=True)
    except SyntaxError as error:
        (FOLDER / "error").write_text(describe(error, source))
        return
    except (ValueError, RecursionError, MemoryError) as error:
        (FOLDER / "error").write_text(f":1: cannot be compiled: {error!r}")
        return
    (FOLDER / "mismatch").write_text(find_mismatch(module, class_name, method, int(count)) or "")
    (FOLDER / "code").write_bytes(marshal.dumps((code, source, imported_modules(module), sys.path)))
    (FOLDER / "paths").write_text("\n".join(interpreter_paths()))


if __name__ == "__main__":
    main()
