"""An answer that is cut off, or a context that is too small, splits the job."""

import re

from spacewright.engines.llm.engine import LanguageModelEngine
from spacewright.schemas.method import State
from spacewright.schemas.space import Choice, Module, Space
from tests.llm_server import LlmServer, Say, in_turn
from tests.prompts.scripted import KNOWN, SPACE, Conversation, cell, material, paper, shown_ids

PAPER = material(paper(*["We pick the pivot at random, and then we split the records."] * 60))
CUT_OFF = Say('{"name": "Qui', cut_off=True)


def all_absent(request):
    return {"cells": [cell(name, "none") for name in re.findall(r"^## (\S+):", request, re.M)]}


def test_a_cut_off_summary_is_asked_for_again_shorter():
    with LlmServer(in_turn(CUT_OFF, {"gist": "Sorts.", "operations": []})) as server:
        assert LanguageModelEngine(server.options()).summarize("", PAPER).gist == "Sorts."
    first, second = server.calls
    assert "up to 16" in first.user
    assert "up to 10" in second.user
    assert len(second.turns) == 1


def test_cut_off_cells_are_asked_for_in_halves():
    def script(call):
        return CUT_OFF if call.user.count("\n## ") > 1 else all_absent(call.user)

    with LlmServer(script) as server:
        result = LanguageModelEngine(server.options()).assign(KNOWN, SPACE.modules, PAPER, None)
    assert [found.status for found in result.cells.values()] == ["absent", "absent"]
    assert len(server.calls) == 3


def test_a_large_space_does_not_crowd_the_source_out_of_a_small_context(tmp_path):
    choices = (Choice(id="some", definition="A long definition. " * 25),)
    space = Space(modules=tuple(Module(id=f"step{n}", choices=choices) for n in range(8)))
    talk = Conversation(tmp_path, context=4500)
    result = talk.run(
        lambda engine: engine.assign(State(space=space), space.modules, PAPER, None), all_absent
    )
    assert len(result.cells) == 8
    assert min(len(shown_ids(request)) for request in talk.requests) > 30
