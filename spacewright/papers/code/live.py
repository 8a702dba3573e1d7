"""A module's text line for line as it runs, with the settings that each line reads."""

import ast
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import Any

from spacewright.papers.code.flow.calls import parameters
from spacewright.papers.code.flow.project import Module
from spacewright.papers.code.flow.state import Trace
from spacewright.papers.code.flow.values import Definition, is_docstring, last_name

_STRING_OR_COMMENT = re.compile(
    rb"""('''(?:[^\\]|\\.)*?'''|\"\"\"(?:[^\\]|\\.)*?\"\"\"|'(?:[^'\\\n]|\\.)*'|"(?:[^"\\\n]|\\.)*")"""
    rb"|#[^\n]*",
    re.DOTALL,
)
_ERASED = b"\0"
_PASS = b"\xff"
"""Marks a block with nothing left in it. No UTF-8 text holds this byte."""
_ERASE = bytes(byte if byte == ord("\n") else 0 for byte in range(256))
_COMMA = re.compile(rb"[ \0]*,[ ]?")
_ELSE = re.compile(rb"[\s;]*(else\s*:[ \t]*)")
_INDENT = re.compile(rb"[ \t]*")
_LOGGING = {"warn", "warning", "warning_once", "info", "debug", "deprecate"}
_PROSE_KEYWORDS = {"help", "description", "epilog", "choices", "metavar", "metadata"}
_PROSE_CALLS = {"add_argument", "ArgumentParser", "option", "field", "Field"}


class LiveText:
    """Offsets are in bytes, as `ast` gives them."""

    def __init__(self, module: Module, trace: Trace, show_imports: bool) -> None:
        self._trace, self._show_imports = trace, show_imports
        source = module.text.encode(errors="replace")
        self._source = _STRING_OR_COMMENT.sub(lambda m: m[1] or b" " * len(m[0]), source)
        self._text = bytearray(self._source)
        self._offsets = [0, 0, *accumulate(len(line) + 1 for line in source.split(b"\n"))]
        self._read_names: set[str] = set()
        self._leading: set[ast.stmt] = set()
        self._function_depth = 0
        self.notes: dict[int, dict[str, str]] = defaultdict(dict)
        """By line number: the value of each setting that the line reads."""
        self.starts: set[int] = set()
        """The lines on which statements start."""
        self._block(module.node.body)
        text = self._text.replace(_ERASED, b"").replace(_PASS, b"pass")
        rows = text.decode(errors="replace").split("\n")
        self.lines = [row.rstrip() if row.strip(" \t;\\") else "" for row in rows]

    def _block(self, body: Sequence[ast.stmt]) -> bool:
        """Erases what is dead in it, and tells whether anything is left."""
        shown = False
        for node in body:
            if node in self._trace.ran and not self._is_dead(node) and self._statement(node):
                self.starts.add(first_line(node))
                shown = True
            elif (
                node in self._trace.ran
                and isinstance(node, ast.Raise | ast.Pass)
                and node.col_offset
            ):
                # The bare word keeps a branch readable; the message tells nothing of the design.
                self._erase(self._start(node) + len("raise"), self._end(node))
            else:
                decorated = (
                    self._offsets[first_line(node)] if first_line(node) < node.lineno else None
                )
                self._erase(self._start(node) if decorated is None else decorated, self._end(node))
        return shown

    def _statement(self, node: ast.stmt) -> bool:
        match node:
            case ast.FunctionDef() | ast.AsyncFunctionDef():
                return node in self._trace.entered and self._function(node)
            case ast.ClassDef():
                if node in self._trace.entered:
                    self._decorators(node)
                    self._block(node.body)
                return node in self._trace.entered
            case ast.If():
                return self._if(node)
            case ast.Raise() | ast.Assert() | ast.Pass():
                return False
            case ast.Assign(targets=[ast.Name()], value=ast.Constant(value=None | False)) if (
                self._function_depth
            ):
                return False
            case ast.Expr(value=value) if is_docstring(node) or self._is_dead(value):
                return False
            case ast.Expr(value=ast.Call(func=ast.Attribute(attr=name))) if name in _LOGGING:
                return False
            case ast.Import() | ast.ImportFrom():
                dead = [alias for alias in node.names if self._is_dead(alias)]
                for alias in dead:
                    self._erase_item(alias, alias)
                return self._show_imports and len(dead) < len(node.names)
            case ast.Match():
                for case in node.cases:
                    if not self._block(case.body):
                        self._erase(self._offsets[case.pattern.lineno], self._end(case.body[-1]))
                self._expression(node.subject)
                return True
        blocks = [getattr(node, name, []) for name in ("body", "orelse", "finalbody")]
        blocks += [handler.body for handler in getattr(node, "handlers", [])]
        empty = [block for block in blocks if block and not self._block(block)]
        if empty and len(empty) == sum(map(bool, blocks)):
            return False
        for block in empty:
            self._fill(block)
        for child in ast.iter_child_nodes(node):
            if not isinstance(child, ast.stmt | ast.ExceptHandler):
                self._expression(child)
        return True

    def _if(self, node: ast.If) -> bool:
        """With the first branches gone, `elif` becomes `if` and `else` goes."""
        start, taken = self._start(node), node.body[0] in self._trace.ran
        is_elif = self._text.startswith(b"elif", start)
        leads = not is_elif or node in self._leading
        if leads and not taken:
            self._leading.update(node.orelse[:1])
        body, orelse = self._block(node.body), self._block(node.orelse)
        end = self._end(node.body[-1])
        if not orelse:
            self._erase(end, self._end(node))
        elif leads and not taken and (word := _ELSE.match(self._text, end)):
            self._erase(*word.span(1))
            self._dedent(node.orelse, node.col_offset)
        if taken and (body or orelse):
            self._erase(start, start + 2 * (is_elif and leads))
            self._expression(node.test)
            if not body:
                self._fill(node.body)
        else:
            self._erase(start, end)
        return body or orelse

    def _fill(self, body: Sequence[ast.stmt]) -> None:
        """Without a body, a header would seem to govern the lines after it."""
        start = self._start(body[0])
        if not self._text[start : self._end(body[-1])].strip(b"\0 \t\n;"):
            self._text[start : start + 1] = _PASS

    def _dedent(self, body: Sequence[ast.stmt], column: int) -> None:
        """Moves a block that has lost its header out to the header's column."""
        if _ELSE.match(self._source, self._offsets[body[0].lineno]):
            return  # It shares the header's line.
        for line in range(first_line(body[0]), (body[-1].end_lineno or 0) + 1):
            start = self._offsets[line]
            if indent := _INDENT.match(self._source, start):
                self._erase(start + column, min(start + body[0].col_offset, indent.end()))

    def _function(self, node: Definition) -> bool:
        outer, self._read_names = self._read_names, set()
        self._function_depth += 1
        shown = self._block(node.body)
        self._function_depth -= 1
        self._decorators(node)
        for parameter, default in parameters(node.args):
            name_end = self._start(parameter) + len(parameter.arg.encode())
            if parameter.arg not in self._read_names and (default or self._is_off(parameter)):
                self._erase_item(parameter, default or parameter)
            elif default and default in self._trace.used:
                self._erase(name_end, self._end(parameter))
                self._expression(default)
            else:
                self._erase(name_end, self._end(default or parameter))
        self._read_names |= outer
        return shown

    def _decorators(self, node: Definition | ast.ClassDef) -> None:
        for decorator in node.decorator_list:
            if "doc" in last_name(decorator) or self._is_dead(decorator):
                self._erase(self._offsets[decorator.lineno], self._end(decorator))
            else:
                self._expression(decorator)

    def _expression(self, root: ast.AST) -> None:
        waiting = [root]
        while waiting:
            node = waiting.pop()
            if isinstance(node, ast.expr):
                self._note(node)
            if isinstance(node, ast.Name):
                self._read_names.add(node.id)
            elif not isinstance(node, ast.Constant):
                waiting += reversed(list(self._live_parts(node)))

    def _live_parts(self, node: ast.AST) -> Iterator[ast.AST]:
        ran = self._trace.ran
        match node:
            case ast.IfExp() if (node.body in ran) != (node.orelse in ran):
                arm = node.body if node.body in ran else node.orelse
                self._erase(self._start(node), self._start(arm))
                self._erase(self._end(arm), self._end(node))
                yield arm
            case ast.BoolOp() if node.values[0] in ran and node.values[-1] not in ran:
                reached = [value for value in node.values if value in ran]
                closing = re.compile(rb"[\s)]*").match(self._text, self._end(reached[-1]))
                self._erase(closing.end() if closing else 0, self._end(node))
                yield from reached
            case ast.Dict():
                for key, value in zip(node.keys, node.values, strict=True):
                    if key and self._is_dead(value):
                        self._erase_item(key, value)
                    else:
                        yield value
            case ast.Call():
                yield from (node.func, *node.args)
                for keyword in node.keywords:
                    is_prose = keyword.arg in _PROSE_KEYWORDS and last_name(node) in _PROSE_CALLS
                    if is_prose or self._is_dead(keyword) or self._only_hands_on(node, keyword):
                        self._erase_item(keyword, keyword)
                    else:
                        yield keyword.value
            case ast.Attribute(value=ast.Name(id=name)):  # `np` in `np.mean` is not a setting.
                self._read_names.add(name)
            case ast.JoinedStr():  # Places inside an f-string are not reliable before Python 3.12.
                self._read_names |= {n.id for n in ast.walk(node) if isinstance(n, ast.Name)}
            case _:
                yield from ast.iter_child_nodes(node)

    def _only_hands_on(self, call: ast.Call, keyword: ast.keyword) -> bool:
        """Whether it passes nothing, or an off switch or a number to code that is shown anyway."""
        values = self._trace.notes.get(keyword.value, ())
        value = next(iter(values)) if len(values) == 1 else None
        is_number = value and value[0].isdigit() and keyword.arg == last_name(keyword.value)
        return value == "None" or (
            call in self._trace.followed and (value == "False" or bool(is_number))
        )

    def _note(self, node: ast.expr) -> None:
        values = self._trace.notes.get(node)
        if not values or None in values or len(values) > 3:
            return
        value = " or ".join(sorted(filter(None, values)))
        name = _setting_name(node)
        is_range = len(values) > 1 and value.lstrip("-[")[0].isdigit()
        if (
            name
            and "__" not in name
            and not is_range
            and value.rpartition(".")[2] != last_name(node)
        ):
            self.notes[node.lineno][name] = value

    def _is_dead(self, node: ast.AST) -> bool:
        """Whether it is a setting that is off, or a setting or layer that nothing reads."""
        return self._is_off(node) or (node in self._trace.offered and node not in self._trace.used)

    def _is_off(self, node: ast.AST) -> bool:
        return node in self._trace.offered and node not in self._trace.on

    def _erase_item(self, first: ast.AST, last: ast.AST) -> None:
        comma = _COMMA.match(self._text, self._end(last))
        self._erase(self._start(first), comma.end() if comma else self._end(last))

    def _erase(self, start: int, end: int) -> None:
        self._text[start:end] = self._text[start:end].translate(_ERASE)

    def _start(self, node: Any) -> int:
        return int(self._offsets[node.lineno] + node.col_offset)

    def _end(self, node: Any) -> int:
        return int(self._offsets[node.end_lineno] + node.end_col_offset)


def first_line(node: ast.stmt) -> int:
    return min([node.lineno, *(d.lineno for d in getattr(node, "decorator_list", ()))])


def _setting_name(node: ast.expr) -> str:
    """How a note names what the node reads, or nothing if that is not a plain lookup."""
    match node:
        case ast.Name():
            return node.id
        case ast.Attribute(value=owner, attr=key):
            pass
        case (
            ast.Subscript(value=owner, slice=ast.Constant(value=str(key)))
            | ast.Call(func=ast.Name(), args=[owner, ast.Constant(value=str(key)), *_])
            | ast.Call(func=ast.Attribute(value=owner), args=[ast.Constant(value=str(key)), *_])
        ) if key.isidentifier():
            pass
        case ast.Subscript(value=ast.Name(id=table)):
            return f"{table}[...]"
        case _:
            return ""
    prefix = _setting_name(owner)
    return f"{prefix}.{key}" if prefix else ""
