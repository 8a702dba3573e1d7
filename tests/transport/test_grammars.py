"""The grammars that a build sends to Ollama admit sound answers and no faulty ones."""

import json

import pytest
from jsonschema import Draft202012Validator

from spacewright.engines.llm.questions.cells import CellsReply
from spacewright.engines.llm.questions.proposal import SpaceReply
from spacewright.engines.llm.questions.summarize import SummaryReply
from tests.helpers import cli
from tests.transport.sorting import answer, write_papers


@pytest.mark.parametrize(
    ("field", "reply", "faults"),
    [
        ("operations", SummaryReply, [('"evidence":["p', '"evidence":["p9'), ('"pivot"', '""')]),
        ("modules", SpaceReply, [('"operations":[]', '"operations":["m9.1"]')]),
        (
            "cells",
            CellsReply,
            [('"pivot"', '"other"'), ('"first"', '"last"'), ("stated", "absent")],
        ),
    ],
)
def test_a_grammar_holds_the_rules_of_its_answer(serve, tmp_path, field, reply, faults):
    server = serve(answer)
    assert cli("build", write_papers(tmp_path, 1), *server.flags("ollama")).code == 0
    call = next(call for call in server.calls if field in call.schema["properties"])
    grammar = Draft202012Validator(call.body["format"])
    sound = reply.model_validate(answer(call)).model_dump_json()
    grammar.validate(json.loads(sound))
    for right, wrong in faults:
        assert not grammar.is_valid(json.loads(sound.replace(right, wrong)))
