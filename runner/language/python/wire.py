"""Values as value/wire.h defines them. A type is spelled as in problem.json."""

from __future__ import annotations

import struct

TYPE_CHECKING = False  # importing typing would make every fork slower
if TYPE_CHECKING:
    from collections.abc import Callable

WORD = struct.Struct("<q")
DOUBLE = struct.Struct("<d")
FORMATS = {"int": "q", "long": "q", "double": "d"}


class UnusableAnswer(Exception):
    """The method returned something that is not of the problem's type."""


def read(data: bytes, at: int, kind: str) -> tuple[object, int]:
    """Returns the value at an offset, and the offset after it."""
    (word,) = (DOUBLE if kind == "double" else WORD).unpack_from(data, at)
    at += WORD.size
    if kind == "string":
        return data[at : at + word].decode(errors="surrogateescape"), at + word
    if not kind.endswith("[]"):
        return chr(word) if kind == "char" else bool(word) if kind == "bool" else word, at
    kind = kind[:-2]
    if kind in FORMATS:
        return struct.unpack_from(f"<{word}{FORMATS[kind]}", data, at), at + word * WORD.size
    elements = []
    for _ in range(word):
        element, at = read(data, at, kind)
        elements.append(element)
    return tuple(elements), at


def write(value: object, kind: str, put: Callable[[bytes], None]) -> None:
    if kind.endswith("[]") and isinstance(value, (tuple, list)):
        put(WORD.pack(len(value)))
        write_elements(value, kind[:-2], put)
    elif kind == "string" and isinstance(value, str):
        text = encode(value)
        put(WORD.pack(len(text)))
        put(text)
    elif kind == "char" and isinstance(value, str) and len(encode(value)) == 1:
        put(WORD.pack(encode(value)[0]))
    elif kind == "bool" and isinstance(value, bool):
        put(WORD.pack(value))
    elif kind in FORMATS and is_number(value, kind):
        try:
            put((DOUBLE if kind == "double" else WORD).pack(value))
        except (struct.error, OverflowError):
            raise UnusableAnswer(f"an integer that does not fit in the type {kind}") from None
    else:
        found = "None" if value is None else f"a value of type {type(value).__name__}"
        raise UnusableAnswer(f"{found} in place of {'an' if kind[0] == 'i' else 'a'} {kind}")


def write_elements(
    elements: tuple[object, ...] | list[object], kind: str, put: Callable[[bytes], None]
) -> None:
    stride = 4096
    for start in range(0, len(elements), stride):
        part = elements[start : start + stride]
        if kind in FORMATS and set(map(type, part)) <= {float if kind == "double" else int}:
            try:
                put(struct.pack(f"<{len(part)}{FORMATS[kind]}", *part))
                continue
            except struct.error:
                pass  # one of them does not fit; the slow way names it
        for index, element in enumerate(part, start):
            try:
                write(element, kind, put)
            except UnusableAnswer as unusable:
                raise UnusableAnswer(f"{unusable}, at index {index}") from None


def is_number(value: object, kind: str) -> bool:
    is_whole = hasattr(value, "__index__") and not isinstance(value, bool)
    return is_whole or (kind == "double" and isinstance(value, float))


def encode(text: str) -> bytes:
    try:
        return text.encode(errors="surrogateescape")
    except UnicodeEncodeError:
        raise UnusableAnswer("a string with half a surrogate pair") from None
