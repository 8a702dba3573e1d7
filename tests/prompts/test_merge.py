import pytest

from spacewright.schemas.answers import Operation, Summary
from spacewright.schemas.apply import apply
from spacewright.schemas.method import State
from spacewright.schemas.space import Space
from tests.prompts.scripted import KNOWN, SPACE, Conversation, paper, shown_ids

EVIDENCE = (paper("We pick the pivot at random.")[0].evidence(),)


def summaries(count):
    operation = Operation(id="o1", role="pivot", choice="random " * 20, evidence=EVIDENCE)
    return [Summary(method=f"sort{n}", operations=(operation,)) for n in range(count)]


def module(name, choice="random", operations=("m1.1",), definition="At random.", **more):
    choices = [{"id": choice, "definition": definition, "operations": operations}]
    return {"id": name, "role": "Decides.", "choices": choices, **more}


def place_all(request):
    operations = [name for name in shown_ids(request, "m") if "." in name]
    return {"modules": [module("pivot", operations=operations)]}


def test_a_space_from_scratch_with_its_flow_and_doubts(talk):
    answer = {
        "task": "Sort records.",
        "modules": [module("Short Runs", "none", [], "", after=["pivot"]), module("pivot")],
        "doubts": [{"kind": "unplaced", "text": "Odd.", "module": "pivot", "operations": ["m1.1"]}],
    }
    merge = talk.run(lambda engine: engine.merge(Space(), summaries(1), []), answer)
    space = apply(State(), merge.edits).space
    assert space.task == "Sort records."
    assert space.feeders(space.module("short-runs")) == ("pivot",)
    assert merge.placements == {"sort0": {"o1": "pivot"}}
    [question] = merge.questions
    assert (question.methods, question.module, question.evidence) == (("sort0",), "pivot", EVIDENCE)


def test_what_the_space_holds_keeps_its_id_meaning_and_flow(talk):
    reworded = module("Pivot", "Random", definition="Other words.", after=["fallback"])
    answer = {"task": "Other.", "modules": [reworded, module("fallback", "heap", [])]}
    merge = talk.run(lambda engine: engine.merge(SPACE, summaries(1), summaries(400)), answer)
    assert [edit.op for edit in merge.edits] == ["add-choice"]
    assert apply(KNOWN, merge.edits).space.module("fallback").find("heap")
    assert shown_ids(talk.requests[0], "m") == ["m1", "m1.1"]


@pytest.mark.parametrize(
    ("modules", "complaint"),
    [
        ([module("a", after=["b"]), module("b", after=["a"])], "cycle"),
        ([module("a", after=["nowhere"])], "nowhere"),
        ([module("a", operations=["m7.1"])], "m7.1 is not among"),
        ([module("a", definition="")], "needs a definition"),
        ([module("a", "unknown")], "reserved"),
        ([module(f"a{n}") for n in range(15)], "at most 14"),
        ([], "at least one"),
    ],
)
def test_an_unsound_space_is_asked_again(talk, modules, complaint):
    answers = {"modules": modules}, {"modules": [module("pivot")]}
    talk.run(lambda engine: engine.merge(Space(), summaries(1), []), *answers)
    assert complaint in talk.complaints[0]


@pytest.mark.parametrize(("context", "count"), [(None, 500), (4000, 60)])
def test_many_summaries_go_in_batches_that_fit_whatever_their_order(tmp_path, context, count):
    talk, many = Conversation(tmp_path, context=context), summaries(count)
    merge = talk.run(lambda engine: engine.merge(Space(), many, []), place_all)
    assert len(merge.placements) == count
    assert 1 < len(talk.requests) <= 10
    assert max(map(len, talk.requests)) < (context or 6000) * 2.8
    assert talk.engine.merge(Space(), many[::-1], []) == merge
