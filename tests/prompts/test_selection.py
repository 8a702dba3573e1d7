from spacewright.engines.llm.passages.excerpt import Budget, Reader, size_of
from spacewright.engines.llm.questions.summarize import core_passages
from tests.prompts.scripted import PIVOT, material, paper

DESIGN = "We use a random pivot instead of the first record."
FILLER = "However, many readers might find this very hard to believe. "
CHATTER = [FILLER * 8] * 60


def digest(room, *texts):
    return Reader(material(paper(*texts))).digest(Budget(share=0, least=room, most=room))


def test_filler_does_not_ride_along_and_the_gap_is_marked():
    [kept] = digest(130, f"{DESIGN} {FILLER * 3}We apply insertion sort to short runs.")
    assert kept.text == f"{DESIGN} \u2026 We apply insertion sort to short runs."


def test_a_shortened_passage_is_cited_whole(talk):
    passages = paper(FILLER * 8 + DESIGN, *["Records come in many orders. " * 9] * 60)
    answer = {"operations": [{"id": "o1", "role": "pivot", "choice": "x", "evidence": ["p1"]}]}
    result = talk.run(lambda engine: engine.summarize("", material(passages)), answer)
    assert f"[p1] \u2026 {DESIGN}" in talk.requests[0]
    assert result.operations[0].evidence == (passages[0].evidence(),)


def test_a_short_paper_is_shown_whole_and_a_shortened_one_is_not_called_so():
    reader = Reader(material(paper(FILLER + DESIGN)))
    assert reader.excerpt(core_passages(reader)).whole
    assert not reader.excerpt(reader.digest(Budget(share=0, least=70, most=70))).whole


def test_the_digest_keeps_to_its_budget():
    kept = digest(3_000, *[f"{FILLER}{DESIGN} {FILLER}{DESIGN}"] * 80)
    assert 2_700 < sum(map(size_of, kept)) <= 3_000


def test_the_training_set_up_and_equations_beat_argument_but_tuning_does_not():
    loss = "The loss is the squared error, and inputs are normalized."
    tuning = "The learning rate is set to 0.001 for 100 epochs on 8 GPUs."
    equation = "h = tanh(W x + b) (1) where W is a matrix."
    plain = "Records come in many orders."
    kept = digest(160, *CHATTER, plain, equation, (tuning, "setup"), (loss, "setup"))
    assert {loss, equation} <= {passage.text for passage in kept}
    assert tuning not in {passage.text for passage in kept}


def test_a_set_up_told_among_the_results_beats_general_talk_in_the_introduction():
    set_up = "We train on transitions drawn from a buffer."
    talk = ("Sorting is a task where the input is a list.", "introduction")
    assert [passage.text for passage in digest(60, talk, (set_up, "results"))] == [set_up]


def test_a_decision_stated_once_beats_the_tenth_statement_of_another():
    kept = digest(150, *["We use attention here."] * 10, "We use dropout here.")
    assert "We use dropout here." in [passage.text for passage in kept]


def test_a_module_finds_the_method_before_titles_captions_and_related_work():
    passages = paper(
        ("Random pivot", "title"),
        "Figure 1: A random pivot.",
        ("Hoare [1] drew a random pivot.", "related"),
        "We use a pivot drawn at random from the middle third of the list.",
        *CHATTER,
    )
    assert Reader(material(passages)).search.about(PIVOT)[0].id == "p4"


def test_a_term_in_a_sentence_that_was_left_out_is_still_news():
    search = Reader(material(paper(f"{DESIGN} We also use binary shuffling."))).search
    assert search.mentions("binary shuffle", {"p1": DESIGN})
    assert not search.mentions("binary shuffle", {"p1": "We also use binary shuffling."})
