import pytest

from spacewright.schemas.answers import Operation, Summary
from spacewright.schemas.method import Method
from tests.prompts.scripted import (
    FALLBACK,
    KNOWN,
    PIVOT,
    SPACE,
    cell,
    code,
    material,
    paper,
    shown_ids,
)

SHORT = paper("We pick the pivot at random.", "The rest follows Base Sort.")
BOTH = SHORT + code("pivot = rows[0]")
NO_FALLBACK = cell("fallback", "none")


def place(talk, passages, *answers, known=KNOWN, summary=None):
    def question(engine):
        return engine.assign(known, SPACE.modules, material(passages), summary)

    return talk.run(question, *answers)


def cells(*items, **more):
    return {"cells": items, **more}


def long_paper(last):
    filler = "We use a procedure, and we apply it to each input instead of the output. " * 6
    return paper(
        "We pick the pivot at random.",
        *[filler] * 150,
        (last + " Nothing more to say." * 25, "other"),
    )


def test_stated_and_absent_cells_take_one_request(talk):
    pivot = cell("Pivot", "Random", "p1", runner_up="first", also_used=True, confidence="high")
    result = place(talk, SHORT, cells(pivot, NO_FALLBACK))
    stated, absent = result.cells[PIVOT.uid], result.cells[FALLBACK.uid]
    assert (stated.label(PIVOT), stated.evidence) == ("random", (SHORT[0].evidence(),))
    assert (stated.runner_up, stated.also_used) == (PIVOT.choice("first").uid, True)
    assert (absent.status, absent.label(FALLBACK)) == ("absent", "none")
    assert absent.searched == ("fallback", "insertion")


def test_a_new_choice_and_an_inherited_one(talk):
    known = KNOWN.but(methods={"base": Method(id="base", name="Base Sort")})
    new = cell("pivot", "new:Median of 3", "p1", new_definition="The median of three.")
    inherited = cell("fallback", "insertion", status="inherited")
    answer = cells(new, inherited, base="base-sort", base_evidence=["p2"])
    result = place(talk, SHORT, answer, known=known)
    assert result.cells[PIVOT.uid].label(PIVOT) == "new:median-of-3"
    taken = result.cells[FALLBACK.uid]
    assert (taken.status, taken.base, result.base) == ("inherited", "base", "base-sort")
    assert taken.evidence == (SHORT[1].evidence(),)


def test_out_of_space_needs_no_cells(talk):
    result = place(talk, SHORT, cells(out_of_space="It hashes."))
    assert result.out_of_space == "It hashes."
    assert [found.status for found in result.cells.values()] == ["unknown", "unknown"]


@pytest.mark.parametrize(
    ("wrong", "complaint"),
    [
        (cell("pivot", "random", "p7"), "p7 is not among"),
        (cell("pivot", "random"), "cite what shows"),
        (cell("pivot", "rnd", "p1"), "not one of first, random"),
        (cell("pivots", "random", "p1"), "exactly one cell, not 0"),
        (cell("pivot", "first", status="absent"), "an absent cell has the choice none"),
        (cell("pivot", "first", "p2", paper_choice="random"), "cite the code"),
        (cell("pivot", "first", "c1", paper_choice="random"), "cite the paper"),
    ],
)
def test_an_unsound_cell_is_asked_again(talk, wrong, complaint):
    right = cell("pivot", "random", "p1")
    result = place(talk, BOTH, cells(wrong, NO_FALLBACK), cells(right, NO_FALLBACK))
    assert complaint in talk.complaints[0]
    assert result.cells[PIVOT.uid].label(PIVOT) == "random"


def test_code_that_contradicts_the_paper_decides_and_keeps_both_sides(talk):
    pivot = cell("pivot", "first", "c1", paper_choice="random", paper_evidence=["p1"])
    agreed = cell("fallback", "none", paper_choice="none")
    result = place(talk, BOTH, cells(pivot, agreed))
    found = result.cells[PIVOT.uid]
    assert (found.label(PIVOT), found.evidence[0].kind) == ("first", "code")
    assert found.conflict.choice == PIVOT.choice("random").uid
    assert found.conflict.evidence == (SHORT[0].evidence(),)
    assert result.cells[FALLBACK.uid].conflict is None


def test_a_passage_about_a_module_is_shown_wherever_it_lies(talk):
    passages = long_paper("Short runs go to insertion sort.")
    place(
        talk, passages, cells(cell("pivot", "random", "p1"), cell("fallback", "insertion", "p152"))
    )
    assert len(shown_ids(talk.requests[0])) < 100


@pytest.mark.parametrize("first_answer", ["none", ""])
def test_an_open_cell_is_asked_again_with_what_its_search_terms_find(talk, first_answer):
    passages = long_paper("We use binary shuffling on tiny lists.")
    first = cell("fallback", first_answer, search=["binary shuffle"])
    second = cell("fallback", "shuffle", "p152", new_definition="Binary shuffling.")
    result = place(talk, passages, cells(cell("pivot", "random", "p1"), first), cells(second))
    assert ["p152" in shown_ids(request) for request in talk.requests] == [False, True]
    assert "## pivot" not in talk.requests[1]
    assert result.cells[FALLBACK.uid].label(FALLBACK) == "new:shuffle"
    assert result.cells[PIVOT.uid].label(PIVOT) == "random"


def test_a_mention_in_someone_elses_voice_reopens_no_absent_cell(talk):
    passages = long_paper("Knuth tried binary shuffling.")
    absent = cell("fallback", "none", search=["binary shuffle"])
    result = place(talk, passages, cells(cell("pivot", "random", "p1"), absent))
    assert "binary shuffle" in result.cells[FALLBACK.uid].searched


def test_the_authors_own_word_among_the_results_reopens_an_absent_cell(talk):
    passages = long_paper("We also use binary shuffling.")
    passages = (*passages[:-1], passages[-1].but(part="results"))
    absent = cell("fallback", "none", search=["binary shuffle"])
    answers = cells(cell("pivot", "random", "p1"), absent), cells(cell("fallback", ""))
    result = place(talk, passages, *answers)
    assert "p152" in shown_ids(talk.requests[1])
    assert result.cells[FALLBACK.uid].status == "absent"


def test_with_a_summary_few_passages_are_sent_and_operations_stand_for_their_evidence(talk):
    passages = long_paper("The end.")
    evidence = (passages[-1].evidence(),)
    operation = Operation(id="o1", role="pivot", choice="drawn", evidence=evidence)
    summary = Summary(method="quick", operations=(operation,))
    result = place(
        talk, passages, cells(cell("pivot", "random", "o1"), NO_FALLBACK), summary=summary
    )
    assert result.cells[PIVOT.uid].evidence == evidence
    assert len(shown_ids(talk.requests[0])) < 15


def test_the_second_request_shows_what_the_first_answer_rested_on(talk):
    passages = long_paper("We use binary shuffling on tiny lists.")
    absent = cell("fallback", "none", "p30", search=["binary shuffle"])
    answers = cells(cell("pivot", "random", "p1"), absent), cells(cell("fallback", ""))
    place(talk, passages, *answers)
    assert {"p30", "p152"} <= set(shown_ids(talk.requests[1]))
