"""Runs a program as the interpreter would, but for freeing its objects at the end."""

from __future__ import annotations

import io
import sys
import types


class ExitCode(BaseException):
    """It has called exit() with one other than 0."""


def run(code: types.CodeType, names: dict[str, object]) -> None:
    try:
        exec(code, names)
    except SystemExit as ending:
        if ending.code not in (None, 0):
            raise ExitCode(ending.code) from None
    # Deep recursion is often run on a thread, and quick output flushed on exit.
    if threading := sys.modules.get("threading"):
        threading._shutdown()
    if atexit := sys.modules.get("atexit"):
        atexit._run_exitfuncs()
    methods = (types.BuiltinMethodType, types.MethodType)
    owners = [value.__self__ if isinstance(value, methods) else value for value in names.values()]
    for owner in {id(owner): owner for owner in owners}.values():
        try:
            if isinstance(owner, io.IOBase):
                owner.flush()
            elif finalizer := getattr(type(owner), "__del__", None):
                finalizer(owner)
        except Exception:
            pass  # as the interpreter does; the stream may be closed or detached
