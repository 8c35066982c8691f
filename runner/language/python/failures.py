"""Words for an exception that ended a case."""

from __future__ import annotations

import program
import wire

MOST_FRAMES = 5
PYTHON_2 = "This looks like Python 2, and the judge runs Python 3."
DIVISION = "In Python 2, / on integers gave an integer. The judge runs Python 3, where that is //."
SORTED = "It is in a package that is not installed: python3 -m pip install sortedcontainers"

# By the name that a NameError or an AttributeError misses.
HINTS = {
    **dict.fromkeys("xrange long reduce unicode unichr basestring cmp maxint".split(), PYTHON_2),
    **dict.fromkeys("has_key iteritems iterkeys itervalues izip imap".split(), PYTHON_2),
    **dict.fromkeys("SortedList SortedKeyList SortedDict SortedSet".split(), SORTED),
}


class Reporter:
    def __init__(self, path: str, source: str, modules: str) -> None:
        self.path = path
        self.source = source
        self.modules = modules

    def describe(self, error: BaseException, call: str) -> tuple[int, str]:
        """The frame that ends the case, and its content. `call` names one of several, or is ""."""
        if isinstance(error, MemoryError):
            return wire.OUT_OF_MEMORY, "MemoryError"
        if isinstance(error, RecursionError):
            return wire.STACK_OVERFLOW, "\n".join(self.users_lines(error, 1))
        frame = wire.CRASHED
        if isinstance(error, wire.UnusableAnswer):
            frame, words = wire.UNUSABLE_ANSWER, f"returned {error}"
        elif isinstance(error, wire.Misuse):
            frame, words = wire.UNUSABLE_ANSWER, str(error)
        elif isinstance(error, program.ExitCode):
            words = f"called exit({error})"
        elif isinstance(error, SystemExit):
            words = f"called exit({error.code or 0!r}) before returning"
        else:
            words = f"uncaught exception {type(error).__name__}: {error}".rstrip(": ")
        lines = [f"{call}: {words}" if call else words, self.hint(error)]
        return frame, "\n".join(filter(None, lines + self.users_lines(error, MOST_FRAMES)))

    def hint(self, error: BaseException) -> str:
        if isinstance(error, (NameError, AttributeError)):
            missing = "".join(str(error).split("'")[-2:-1])
            return HINTS.get(missing, "")
        is_fraction = (isinstance(error, wire.UnusableAnswer) and error.is_fraction) or (
            isinstance(error, TypeError) and "float" in str(error)
        )
        return DIVISION if is_fraction and "/" in self.source.replace("//", "") else ""

    def users_lines(self, error: BaseException, most: int) -> list[str]:
        """The innermost of the user's own lines that led to it, as an editor can jump to them."""
        entries = []
        entry = error.__traceback__
        while entry:
            entries.append(entry)
            entry = entry.tb_next
        lines: list[str] = []
        for entry in reversed(entries):
            code = entry.tb_frame.f_code
            place = f"{code.co_filename}:{entry.tb_lineno}: in {code.co_name}"
            if code.co_filename == self.path:
                text = self.source.split("\n")[entry.tb_lineno - 1]
                lines.append(f"{place}\n    {text.strip()}")
            elif code.co_filename.startswith(self.modules):
                lines.append(place)
            if len(lines) == most:
                break
        return lines
