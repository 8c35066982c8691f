"""The forking host of a Python solution; see runtime/protocol.h.

The solution's module runs afresh in each case. Arguments: the memory limit in MB, the class, the
method, the return type and the parameter types.

Whatever the host imports makes each fork slower, so it does without `site` and `signal`.
"""

from __future__ import annotations

import _signal  # type: ignore[import]
import builtins
import ctypes
import gc
import marshal
import os
import struct
import sys
import time
import types

import wire

ANSWERS, REQUESTS, REPORTS, LIFELINE = 3, 4, 5, 6
VALUE, RETURNED, UNUSABLE_ANSWER, CRASHED, STACK_OVERFLOW, OUT_OF_MEMORY = range(1, 7)
OWN_PID = struct.pack("<I", 0x7FFFABCD)
PR_SET_SECCOMP, SECCOMP_MODE_FILTER = 22, 2

FOLDER = os.path.dirname(os.path.abspath(__file__))
MODULES = os.path.join(FOLDER, "modules")
BYTES_PER_CALL = 256  # so that the recursion limit comes at about the memory limit
MOST_FRAMES = 5


def receive() -> bytes:
    def exactly(count: int) -> bytes:
        parts = []
        while count > 0:
            parts.append(os.read(REQUESTS, min(count, 1 << 16)))
            if not parts[-1]:
                os._exit(1)
            count -= len(parts[-1])
        return b"".join(parts)

    return exactly(wire.WORD.unpack(exactly(wire.WORD.size))[0])


def send(frame: int, content: bytes | bytearray) -> None:
    for part in (struct.pack("<qq", frame, len(content)), content):
        rest = memoryview(part)
        while rest:
            rest = rest[os.write(ANSWERS, rest) :]


class Filter:
    """The seccomp filter of a case, made ready before the fork."""

    def __init__(self, program: bytes) -> None:
        self.program = program
        self.buffer = ctypes.create_string_buffer(len(program))
        self.header = struct.pack("HP", len(program) // 8, ctypes.addressof(self.buffer))
        self.prctl = ctypes.CDLL(None).prctl

    def install(self) -> None:
        if not self.program:
            return
        self.buffer.raw = self.program.replace(OWN_PID, struct.pack("<I", os.getpid()))
        if self.prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, self.header, 0, 0) != 0:
            sys.exit("cannot install the seccomp filter")


class Solution:
    def __init__(self, arguments: list[str]) -> None:
        self.class_name, self.method, self.returns, *self.parameters = arguments
        with open(os.path.join(FOLDER, "code"), "rb") as file:
            self.code, self.source, imports, sys.path[1:] = marshal.load(file)
        vars(builtins).update(exit=sys.exit, quit=sys.exit)
        for name in imports:
            try:
                __import__(name)
            except ImportError:
                pass  # the solution will meet it itself
        sys.path[0] = MODULES
        del sys.modules["wire"]
        self.streams = (sys.stdout, sys.stderr)

    def run(self, request: bytes) -> None:
        try:
            self.call_and_answer(request)
        except wire.UnusableAnswer as unusable:
            self.end(UNUSABLE_ANSWER, f"returned {unusable}")
        except RecursionError:
            self.end(STACK_OVERFLOW, "")
        except MemoryError:
            self.end(OUT_OF_MEMORY, "MemoryError")
        except SystemExit as stop:
            self.end(CRASHED, f"called exit({stop.code or 0!r}) before returning")
        except BaseException as error:
            self.end(CRASHED, self.describe(error))

    def call_and_answer(self, request: bytes) -> None:
        values = []
        at = 0
        for kind in self.parameters:
            value, at = wire.read(request, at, kind)
            values.append(value)
        module = sys.modules["solution"] = types.ModuleType("solution")
        module.__file__ = self.code.co_filename

        start = time.process_time_ns()
        exec(self.code, module.__dict__)
        answer = getattr(getattr(module, self.class_name)(), self.method)(*values)
        nanoseconds = time.process_time_ns() - start

        unsent = bytearray()

        def put(part: bytes) -> None:
            if len(unsent) + len(part) < 1 << 16:
                unsent.extend(part)
                return
            send(VALUE, unsent)
            send(VALUE, part)
            unsent.clear()

        wire.write(answer, self.returns, put)
        send(VALUE, unsent)
        send(RETURNED, wire.WORD.pack(nanoseconds))
        self.leave()

    def describe(self, error: BaseException) -> str:
        """The exception, and the innermost of the user's own lines that led to it."""
        frames = []
        entry = error.__traceback__
        while entry:
            code = entry.tb_frame.f_code
            if code.co_filename == self.code.co_filename or code.co_filename.startswith(MODULES):
                frames.append((code, entry.tb_lineno))
            entry = entry.tb_next
        lines = [f"uncaught exception {type(error).__name__}: {error}".rstrip(": ")]
        if isinstance(error, NameError) and str(error).split("'")[1:2] in (
            ["xrange"],
            ["long"],
            ["reduce"],
        ):
            lines.append("This looks like Python 2, and the judge runs Python 3.")
        for code, number in frames[::-1][:MOST_FRAMES]:
            lines.append(f"  at {code.co_filename}:{number}, in {code.co_name}")
            if code.co_filename == self.code.co_filename:
                lines.append("    " + self.source.split("\n")[number - 1].strip())
        return "\n".join(lines)

    def end(self, frame: int, words: str) -> None:
        send(frame, words.encode(errors="replace"))
        self.leave()

    def leave(self, status: int = 0) -> None:
        """Ends the process at once: freeing the solution's objects is not its time."""
        for stream in (sys.stdout, *self.streams):
            try:
                stream.flush()
            except Exception:
                pass  # the solution has closed or replaced it
        os._exit(status)


def limit_recursion(most: int) -> None:
    """Solutions ask for a billion calls; endless recursion must still be a stack overflow."""
    set_limit = sys.setrecursionlimit
    set_limit(most)
    vars(sys)["setrecursionlimit"] = lambda limit: set_limit(min(limit, most))


def main() -> None:
    solution = Solution(sys.argv[2:])
    seccomp = Filter(receive())
    limit_recursion(1000 + (int(sys.argv[1]) << 20) // BYTES_PER_CALL)
    del sys.argv[1:]
    _signal.signal(_signal.SIGTERM, lambda number, _: solution.leave(128 + number))
    gc.freeze()  # a collection in a case then copies none of the host's pages
    gc.set_threshold(100_000)  # collecting often would make a deep traceback take seconds

    report = (0, 0, 0, 0)
    while True:
        os.write(REPORTS, struct.pack("<4q", *report))
        child = os.fork()
        if child == 0:
            seccomp.install()
            request = receive()
            for descriptor in (REQUESTS, REPORTS, LIFELINE):
                os.close(descriptor)
            os.write(ANSWERS, wire.WORD.pack(os.getpid()))
            try:
                solution.run(request)
            finally:
                os._exit(1)
        _, status, usage = os.wait4(child, 0)
        report = (status, round((usage.ru_utime + usage.ru_stime) * 1e6), usage.ru_maxrss, 0)


if __name__ == "__main__":
    main()
