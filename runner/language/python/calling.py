"""Runs a solution's module afresh, calls its methods, and sends what comes of it."""

from __future__ import annotations

import marshal
import os
import sys
import time
import types

import api
import failures
import kinds
import nodes
import program
import tracing
import wire

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


class Method:
    def __init__(self, words: str, site: str) -> None:
        self.name, result, *parameters = words.split()
        self.result = kinds.result_named(result, site)
        self.parameters = [kinds.named(each, site) for each in parameters]

    def read_arguments(self, request: wire.Reader) -> list[object]:
        return [parameter.read(request) for parameter in self.parameters]


def import_if_there(name: str) -> types.ModuleType | None:
    try:
        __import__(name)
    except ImportError:
        return None  # the solution will meet that itself
    return sys.modules[name]


class Solution:
    def __init__(self, folder: str, signature: list[str]) -> None:
        site, self.way_to_run, *methods = signature
        self.methods = [Method(words, site) for words in methods]
        self.modules = os.path.join(folder, "modules")
        with open(os.path.join(folder, "code"), "rb") as file:
            self.code, source, imports, unasked = marshal.load(file)
        self.reporter = failures.Reporter(self.code.co_filename, source, self.modules)
        self.current_call = ""
        self.nanoseconds = 0
        self.tracer = tracing.Tracer(folder) if "JUDGE_STEPS" in os.environ else None
        self.in_use: object = None  # freeing a case's objects is not the case's time

        for name in imports:
            import_if_there(name)
        self.module = types.ModuleType("__main__" if self.way_to_run == "program" else "solution")
        self.module.__file__ = self.code.co_filename
        self.api = api.Tables() if "has_api" in site else None
        if "has_prelude" in site:
            self.define_site_classes(os.path.join(folder, "prelude"))
        for name, module_name in unasked.items():
            if module := import_if_there(module_name):
                vars(self.module)[name] = module if name == module_name else getattr(module, name)

    def define_site_classes(self, prelude: str) -> None:
        names = vars(self.module)
        for given in (nodes.ListNode, nodes.TreeNode, nodes.NestedInteger):
            given.__module__ = "solution"  # where pickle looks for it
            names[given.__name__] = given
        if self.api:
            names["_judge_ask"] = self.api.ask
        with open(prelude) as file:
            exec(file.read(), names)

    def run(self, request: bytes, leave: Callable[[], None]) -> None:
        """For one batch in each process. `leave` is called while the solution's objects live."""
        os.write(wire.ANSWERS, wire.WORD.pack(os.getpid()))
        try:
            self.answer(wire.Reader(request, vars(self.module)), leave)
        except BaseException as error:
            frame, words = self.reporter.describe(error, self.current_call)
            wire.send(frame, words.encode(errors="replace"))
            leave()

    def answer(self, request: wire.Reader, leave: Callable[[], None]) -> None:
        self.host = sys.modules["__main__"]  # a program takes its name, and must not free it
        sys.modules[self.module.__name__] = self.module
        if self.tracer:
            self.tracer.attach(vars(self.module), leave)
        if self.way_to_run == "program":
            program.run(self.code, vars(self.module))
            if self.tracer:
                self.tracer.send()
            wire.send(wire.RETURNED, wire.WORD.pack(0))
            return leave()
        start = time.process_time_ns()
        exec(self.code, vars(self.module))
        nanoseconds = time.process_time_ns() - start
        if self.tracer:
            self.tracer.discount_steps()
        while True:
            nanoseconds += self.make_calls(request)
            if self.tracer:
                self.tracer.send()
            if not request.has_more():
                break
            wire.send(wire.NEXT, wire.WORD.pack(nanoseconds))
            nanoseconds = 0
        wire.send(wire.RETURNED, wire.WORD.pack(nanoseconds))
        leave()

    def make_calls(self, request: wire.Reader) -> int:
        """Of one case, whose answer it sends. Returns the nanoseconds that they took."""
        self.in_use = None
        self.nanoseconds = 0
        request.nodes = []
        if self.api:
            self.api.read(request)
        answer = wire.Writer(request.nodes)
        if self.way_to_run == "calls":
            self.call_in_sequence(request, answer)
        else:
            instance = self.call(self.module, 0, self.methods[0].read_arguments(request))
            run = self.iterate if self.way_to_run == "iteration" else self.call_once
            run(instance, request, answer)
        answer.flush()
        return self.nanoseconds

    def call(self, owner: object, index: int, arguments: list[object]) -> object:
        start = time.process_time_ns()
        result = getattr(owner, self.methods[index].name)(*arguments)
        self.nanoseconds += time.process_time_ns() - start
        self.in_use = (owner, arguments, result)
        return result

    def call_in_sequence(self, request: wire.Reader, answer: wire.Writer) -> None:
        instance: object = self.module
        for number in range(request.word()):
            index = request.word()
            method = self.methods[index]
            self.current_call = f"call {number}, {method.name}"
            result = self.call(instance, index, method.read_arguments(request))
            method.result.write(result, answer)
            instance = instance if index else result

    def iterate(self, instance: object, request: wire.Reader, answer: wire.Writer) -> None:
        while self.call(instance, 1, []):
            answer.word(1)
            self.methods[2].result.write(self.call(instance, 2, []), answer)
        answer.word(0)

    def call_once(self, instance: object, request: wire.Reader, answer: wire.Writer) -> None:
        arguments = self.methods[1].read_arguments(request)
        result = self.call(instance, 1, arguments)
        if self.way_to_run == "handover":
            instance = self.call(self.module, 0, [])
        if len(self.methods) > 2:
            result = self.call(instance, 2, [result])
        # The site slices the array, which forgives a length beyond its end and whatever lies there.
        if self.way_to_run == "both" and isinstance(result, int) and isinstance(arguments[0], list):
            result = min(result, len(arguments[0]))
            del arguments[0][result if result >= 0 else len(arguments[0]) :]
        self.methods[-1].result.write(result, answer)
        if self.way_to_run in ("argument", "both"):
            self.methods[1].parameters[0].write(arguments[0], answer)
