"""Says where this interpreter is and what it can import, as it would in the user's shell.

Each line is a word and a path; see interpreter.h. A copy of /proc/self/maps follows.
"""

import os
import site
import sys


def say(word: str, path: str) -> None:
    """In one write and on a line of its own, as standard error goes to the same place."""
    os.write(1, os.fsencode(f"\n{word} {os.path.abspath(path)}\n"))


def describe_library(folder: str) -> None:
    say("installed", folder)
    if os.path.isdir(folder):
        for entry in os.scandir(folder):
            if entry.is_symlink():  # as Nix and uv install packages
                say("installed", entry.path)


def describe_imports() -> None:
    prefixes = {sys.prefix, sys.base_prefix, sys.exec_prefix, sys.base_exec_prefix}
    own = [os.path.join(p, name) for p in prefixes for name in ("lib", "lib64", "pyvenv.cfg")]
    for path in own:
        say("installed", path)
    sites = [*site.getsitepackages(), site.getusersitepackages()]
    for path in sys.path:
        say("search", path)
        if path in sites or any((path + "/").startswith(folder + "/") for folder in own):
            describe_library(path)
        else:
            say("added", path)
    # `pip install -e` leaves a module that tells the import system where the sources are.
    for name, module in list(sys.modules.items()):
        if name.startswith("__editable__"):
            for path in getattr(module, "MAPPING", {}).values():
                say("editable", path if os.path.exists(path) else path + ".py")


def main() -> None:
    if not getattr(sys.flags, "safe_path", False):
        del sys.path[0]  # the current folder, whose files must not stand in for the library's
    say("executable", sys.executable)
    say("userbase", site.getuserbase())
    describe_imports()
    try:
        say("ctypes", getattr(__import__("_ctypes"), "__file__", sys.executable))
    except ImportError:
        pass
    if os.path.exists("/proc/self/maps"):
        with open("/proc/self/maps", "rb") as maps:
            sys.stdout.buffer.write(maps.read())


if __name__ == "__main__":
    main()
