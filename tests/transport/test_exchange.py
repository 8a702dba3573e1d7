import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spacewright.engines.llm.answer_format import parse_answer
from spacewright.engines.llm.open_asker import open_asker
from spacewright.errors import UsageError, WaitingForAnswers
from spacewright.schemas.usage import ModelOptions, Usage
from tests.transport.question import GOOD, PICK, Pick, cites_resolve, prompt

JSON = json.dumps(GOOD, indent=1)


def asker_in(folder, **options):
    return open_asker(ModelOptions(model=f"exchange:{folder}", **options))


def pending(folder, **more):
    with pytest.raises(WaitingForAnswers, match=folder.name):
        asker_in(folder).ask(prompt(), Pick, cites_resolve, **more)
    return max(folder.glob("*.md"))


def test_a_request_stands_alone_and_is_the_same_in_any_folder(tmp_path):
    one, other = pending(tmp_path / "one"), pending(tmp_path / "other")
    text = one.read_text()
    assert (one.name, text) == (other.name, other.read_text())
    assert text.startswith("<!-- spacewright:generated -->\n")
    assert prompt().system in text and prompt().user in text and '"required":["choice"]' in text
    assert "title" not in text


def test_each_sample_is_its_own_request(tmp_path):
    pending(tmp_path)
    pending(tmp_path, sample=1)
    assert len(list(tmp_path.iterdir())) == 2


@pytest.mark.parametrize(
    ("answer", "reason"),
    [
        (b"", "no JSON object"),
        (b'{"choice": "a",}', "not valid JSON"),
        (b'{"cut": [{"choice": "a"}, ', "not valid JSON"),
        (b'{"cites": []}', "choice: Field required"),
        (b'{"choice": "a", "cites": ["p9"]}', "no passage p9"),
        (b'{"a":' * 50_000, "nested too deeply"),
        ('{"choice": "é"}'.encode("cp1252"), "save it as UTF-8"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_invalid_answer_stays_pending_until_it_is_mended(tmp_path, answer, reason):
    request = pending(tmp_path)
    request.with_suffix(".json").write_bytes(answer)
    pending(tmp_path)
    assert reason in request.with_suffix(".error.txt").read_text()
    request.with_suffix(".json").write_text(JSON, encoding="utf-8-sig")
    assert asker_in(tmp_path).ask(prompt(), Pick, cites_resolve) == PICK
    assert not request.with_suffix(".error.txt").exists()
    assert asker_in(tmp_path).estimate(prompt(), Pick, 10) == Usage(cached=1)


def test_an_answer_saved_by_a_powershell_redirect_is_read(tmp_path):
    pending(tmp_path).with_suffix(".json").write_text(JSON, encoding="utf-16")
    assert asker_in(tmp_path).ask(prompt(), Pick) == PICK


@pytest.mark.parametrize(
    "reply",
    [
        f"```json\n{JSON}\n```".replace("\n", "\r\n"),
        f"```{JSON}```",
        f"Here is {{the answer}} for [p1]:\n{JSON}\nI left {{}} out. See [p1].",
        f'<think>Perhaps {{"choice": </think>\n{JSON}',
        f'so {{"choice": "draft"}}\n</think>{JSON}',
        f'A draft:\n```json\n{{"choice": "draft"}}\n```\nMended:\n```JSON\n{JSON}\n```',
    ],
)
def test_answers_as_models_write_and_people_paste_them(reply):
    assert parse_answer(reply, Pick) == PICK


@given(
    st.lists(st.sampled_from(["</think>", "<think>", "```json\n{", '"', "}", "\n", "é"])),
    st.sampled_from(["%s", "```json\n%s\n```", "Sure:\n%s\nDone.", "<think>hm</think>%s"]),
)
def test_text_inside_an_answer_is_left_alone(pieces, wrapping):
    pick = Pick(choice="".join(pieces))
    assert parse_answer(wrapping % pick.model_dump_json(), Pick) == pick


def test_an_estimate_writes_nothing(tmp_path):
    assert asker_in(tmp_path / "new").estimate(prompt(), Pick, 10).calls == 1
    assert not (tmp_path / "new").exists()


def test_a_cap_that_cannot_hold_is_refused(tmp_path):
    with pytest.raises(UsageError, match="--dry-run"):
        asker_in(tmp_path, max_cost=1)
