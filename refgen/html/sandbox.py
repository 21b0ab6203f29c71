"""Limits what a game's templates may do, and for how long."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from jinja2 import nodes
from jinja2.compiler import CodeGenerator, Frame
from jinja2.sandbox import ImmutableSandboxedEnvironment

from refgen import limits
from refgen.diagnostics import Problem
from refgen.resources import TEMPLATES

_LARGEST = 10**6  # the longest string or list that `*` may make


class _Counting(CodeGenerator):
    """Makes each turn of a loop, and each call of a macro, a step. refgen's own templates are left as they are."""

    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:
        if not Path(self.filename or "").is_relative_to(TEMPLATES):
            for loop in list(node.find_all(nodes.For)):
                loop.iter = _call("counted", loop.iter).set_lineno(loop.lineno)
            for macro in list(node.find_all(nodes.Macro)):
                macro.body.insert(0, nodes.ExprStmt(_call("step")).set_lineno(macro.lineno))
            node.set_environment(self.environment)
        super().visit_Template(node, frame)


def _call(method: str, *arguments: nodes.Node) -> nodes.Call:
    return nodes.Call(nodes.EnvironmentAttribute(method), list(arguments), [], None, None)


class Sandbox(ImmutableSandboxedEnvironment):
    code_generator_class = _Counting
    intercepted_binops = frozenset({"*", "**"})
    steps = 0  # set back to zero before each document

    def step(self) -> None:
        self.steps += 1
        if self.steps > limits.TEMPLATE_STEPS:
            message = f"this template's loops and macros go over the limit of {limits.TEMPLATE_STEPS:,} steps"
            raise Problem("limit", message, None, "look for a loop within a loop, or a macro that calls itself")

    def counted(self, items: Iterable[Any]) -> Iterator[Any]:
        for item in items:
            self.step()
            yield item

    def call_binop(self, context: Any, operator: str, left: Any, right: Any) -> Any:
        sizes = [len(side) if isinstance(side, str | list | tuple) else abs(side) for side in (left, right)]
        if operator == "**":
            too_large = sizes[1] > 64 or sizes[0] > _LARGEST
        else:
            too_large = sizes[0] * sizes[1] > _LARGEST
        if too_large:
            raise OverflowError(f"`{operator}` is over the limit of {_LARGEST}")
        return super().call_binop(context, operator, left, right)

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        return not isinstance(obj, Path) and super().is_safe_attribute(obj, attr, value)
