import pytest

from spacewright.errors import AnswerError
from spacewright.schemas.method import State
from tests.prompts.scripted import KNOWN, Conversation, code, material, paper, shown_ids

LONG = material(
    paper(
        ("We present Quick, a sorting method.", "abstract"),
        *[
            (f"Earlier work [{n}] by Hoare et al. used a fixed pivot. " * 6, "related")
            for n in range(60)
        ],
        "We pick the pivot at random.",
        *[
            (f"Table {n} shows that it outperforms the baselines. " * 6, "results")
            for n in range(60)
        ],
        ("In our implementation we use insertion sort for short runs.", "setup"),
    )
)


def summary(*evidence):
    operations = [
        {"id": "pick", "role": "pivot", "choice": "random", "evidence": evidence},
        {"id": "end", "role": "runs", "choice": "x", "evidence": ["p1"], "fed_by": ["pick", "in"]},
    ]
    return {"name": "Quick", "off_task": None, "operations": operations}


def test_a_long_paper_is_cut_to_its_own_design_and_evidence_is_copied(talk):
    result = talk.run(lambda engine: engine.summarize("Sort.", LONG), summary("[P62]"))
    assert {"p1", "p62", "p123"} <= set(shown_ids(talk.requests[0]))
    assert len(talk.requests[0]) < sum(len(p.text) for p in LONG.passages) / 2
    assert result.operations[0].evidence == (LONG.passages[61].evidence(),)
    assert [(op.id, op.fed_by) for op in result.operations] == [("o1", ()), ("o2", ("o1",))]


def test_a_citation_that_was_not_shown_or_is_missing_is_asked_again(talk):
    answers = summary("p999"), summary("p122"), summary(), summary("p62")
    result = talk.run(lambda engine: engine.summarize("", LONG), *answers)
    assert "p999 is not among" in talk.complaints[0]
    assert "p122 is not among" in talk.complaints[1]
    assert "cite a passage" in talk.complaints[2]
    assert result.operations[0].evidence[0].page == 62


def test_a_small_context_keeps_the_best_passages(tmp_path):
    talk = Conversation(tmp_path, context=2500)
    talk.run(lambda engine: engine.summarize("", LONG), summary("p62", "p123"))
    assert len(talk.requests[0]) < 2500 * 2.8


def test_no_room_at_all_names_the_fix(tmp_path):
    with pytest.raises(AnswerError, match="--context"):
        Conversation(tmp_path, context=1024).engine.summarize("", LONG)


def test_comments_stay_out_and_a_renamed_copy_is_not_asked_again(talk):
    text, live = "# label this novel\n\nx = pick(rows)", "\n\nx = pick(rows)"
    answer = {"operations": [{"id": "o1", "role": "r", "choice": "c", "evidence": ["c1"]}]}
    for name, answers in (("one", [answer]), ("two", [])):
        passages = code(text, live, f"{name}/main.py") + code("go", "go", f"{name}/run.sh", 2)
        copy = material(passages, name)
        result = talk.run(lambda engine, copy=copy: engine.summarize("", copy), *answers)
        assert result.operations[0].evidence[0].file == f"{name}/main.py"
        assert result.operations[0].evidence[0].text == text
    [request] = talk.requests
    assert "[c1]\n|x = pick(rows)\n" in request
    assert "label this" not in request


def test_an_estimate_asks_nothing_and_counts_every_stage(talk):
    build = talk.engine.estimate(State(), [LONG, material(())], summarize=True)
    mapping = talk.engine.estimate(KNOWN, [LONG], summarize=False)
    assert (build.calls, mapping.calls) == (3, 1)
    assert not talk.folder.exists()
    talk.run(lambda engine: engine.summarize("", LONG), summary("p62"))
    assert talk.engine.estimate(State(), [LONG], summarize=True).input_tokens < build.input_tokens
