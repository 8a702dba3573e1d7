"""Seeded random input. The programs that are run here are the ones that the test generates."""

import ast
import re
from contextlib import suppress
from itertools import count, product
from textwrap import indent
from types import SimpleNamespace

from hypothesis import given, settings
from hypothesis import strategies as st

from spacewright.errors import SourceError
from spacewright.papers.code import normalize_code_spec, read_code_text
from spacewright.papers.code.flow.project import Project
from spacewright.papers.code.shell import commands_in
from spacewright.papers.code.spec import parse_spec
from spacewright.papers.code.tree import Tree

PLACES = st.sampled_from(["a", "b", "box.on", "table['k']"])
VALUES = PLACES | st.sampled_from(["True", "False", "None", "0", "'x'", "coin()", "len(seen)"])
TESTS = st.recursive(
    VALUES | st.sampled_from(["seen", "'j' in table", "table.get('j')"]),
    lambda inner: st.builds(
        str.format,
        st.sampled_from(
            ["(not {})", "({} and {})", "({} or {})", "({} == {})", "({} if coin() else {})"]
        ),
        inner,
        inner,
    ),
    max_leaves=3,
)
SIMPLE = (
    st.builds("{} = {}".format, PLACES, VALUES)
    | st.builds("a = {}".format, TESTS)
    | st.builds("if {}: mark(@)\nelse: mark(@)".format, TESTS)
    | st.sampled_from(["seen.append(1)", "table['j'] = 1", "table.pop('j', 0)", "box.flip()"])
    | st.just("if coin(): return")
)
SHAPES = [
    "if {test}:\n{0}\nelse:\n{1}",
    "for _ in rounds():\n{0}\n{1}",
    "for _ in ('p', 'q'):\n{0}\n    if {test}: continue\n{1}",
    "for _ in ('p', 'q'):\n{0}\n    if {test}: break\n{1}",
    "try:\n{0}\n    1 / coin()\nexcept ZeroDivisionError:\n{1}",
]


def compound(shape, test, first, second):
    return shape.format(indent(first, "    "), indent(second, "    "), test=test)


def sequences(statements):
    return st.lists(statements, min_size=1, max_size=3).map("\n".join)


BLOCKS = st.recursive(
    sequences(SIMPLE),
    lambda inner: sequences(
        SIMPLE | st.builds(compound, st.sampled_from(SHAPES), TESTS, inner, inner)
    ),
    max_leaves=5,
)
PROGRAM = """\
class Box:
    def __init__(self):
        self.on = False
    def flip(self):
        self.on = not self.on
def step(a, b):
{}
    if a: mark(@)
    else: mark(@)
box, table, seen = Box(), {{'k': 0}}, []
step(0, 'x')
if box.on or table['k']: mark(@)
for _ in rounds():
    step(None, True)
"""


@settings(max_examples=150)
@given(BLOCKS)
def test_whatever_really_runs_is_live(body):
    numbers = count()
    source = re.sub("@", lambda _: str(next(numbers)), PROGRAM.format(indent(body, "    ")))
    ran = set()
    for pattern in product([False, True], repeat=4):
        world = SimpleNamespace(mark=ran.add, rounds=lambda: range(2))
        world.coin = iter(pattern * 5_000).__next__
        exec(source, vars(world))
    passages = read_code_text(source, "generated").passages
    assert ran <= {int(n) for p in passages for n in re.findall(r"mark\((\d+)\)", p.live)}
    ast.parse(
        "\n".join(p.live for p in sorted(passages, key=lambda p: p.lines) if p.section == "step")
    )
    for passage in passages:
        first, last = passage.lines
        assert passage.text.split("\n") == source.split("\n")[first - 1 : last]
        assert passage.live.count("\n") == last - first


def texts(*pieces):
    return st.lists(st.sampled_from(pieces) | st.text(max_size=2), max_size=14).map("".join)


@given(
    texts("def f(x):", "\n", "    ", "if x:", "é = 1", "f(", ")", "'", "#", "\r", "\f", "class A:")
)
def test_any_text_gives_aligned_passages_or_a_message(text):
    with suppress(SourceError):
        for passage in read_code_text(text, "any").passages:
            assert passage.live.count("\n") == passage.text.count("\n")


@given(
    texts(
        "python ", "a.py ", "$X", "${", "}", "X=", '"', "\\\n", "\n", "$(", ")", ";", "-m ", "for "
    )
)
def test_any_run_script_gives_commands_for_known_files(script):
    files = {"run.sh": lambda: script.encode(errors="replace"), "a.py": bytes}
    commands = commands_in(Project(Tree(files, list(files))), "run.sh")
    assert {command.path for command in commands} <= {"a.py"}


@given(texts("https://", "github.com/", "o/r", "/tree/", "@", "#", "-", "pypi:", "==1", "git@h:"))
def test_no_remote_spec_starts_like_an_option(text):
    with suppress(SourceError):
        spec = parse_spec(normalize_code_spec(text))
        assert spec.kind == "path" or "-" not in (spec.place[:1], spec.version[:1])
