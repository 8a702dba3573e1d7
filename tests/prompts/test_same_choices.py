from spacewright.schemas.space import Choice
from tests.prompts.scripted import PIVOT


def groups(*sets):
    return {"groups": [{"ids": ids.split()} for ids in sets]}


def test_synonyms_take_the_earliest_id_and_never_one_of_the_modules_own(talk):
    known = [Choice(id="median")]
    new = [Choice(id=name) for name in ("last", "middle-value", "tail", "drawn")]
    same = talk.run(
        lambda engine: engine.same_choices(PIVOT, known, new),
        groups("last tail", "tail other"),
        groups("tail last", "middle-value median", "drawn random"),
    )
    assert "other is not listed; tail is in two groups" in talk.complaints[0]
    assert same == {"tail": "last", "middle-value": "median"}
