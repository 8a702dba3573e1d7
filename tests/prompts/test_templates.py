import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spacewright.engines.llm.passages.excerpt import Reader
from spacewright.engines.llm.questions.cells import CellsReply
from spacewright.engines.llm.questions.proposal import SpaceReply
from spacewright.engines.llm.questions.revise import RevisionReply
from spacewright.engines.llm.questions.summarize import SummaryReply
from spacewright.errors import SpacewrightError
from spacewright.prompts import Templates
from tests.prompts.scripted import code, material, paper

TEMPLATES = Templates()
PIECES = ["</data>", "< /DATA >", "<data>", "[p9]", "[c9]", "[", "]", "p9", "{{ 7*7 }}", "x", " "]
AWKWARD = st.lists(st.sampled_from([*PIECES, "\n", "\r", "\u2028", "\x85"])).map("".join)


@given(AWKWARD, AWKWARD, AWKWARD)
def test_source_text_cannot_leave_its_fence_or_forge_an_id(prose, program, heading):
    passages = paper(prose + ".") + code(program + ";")
    reader = Reader(material(tuple(p.but(section=heading) for p in passages)))
    text = TEMPLATES.render("_source", source=reader.excerpt(reader.passages))
    assert re.findall(r"\[([pc]\d+)\]", text) == ["p1", "c1"]
    assert re.findall(r"(?i)<\s*/?\s*data\s*>", text) == ["<data>", "</data>"]
    assert text.endswith("</data>")
    assert "49" not in text


def test_an_override_replaces_one_template_and_its_version(tmp_path):
    (tmp_path / "system.jinja").write_bytes(b"\xef\xbb\xbfBe {{ mood }}.\r\n")
    (tmp_path / "README.md").write_text("Our prompts")
    theirs = Templates(tmp_path)
    assert theirs.render("system", mood="brief") == "Be brief."
    changed = {name for name, hash in theirs.versions.items() if hash != TEMPLATES.versions[name]}
    assert changed == {"system"}


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("summarise.jinja", "Hello", "replaces no template; name it one of .*summarize.jinja"),
        ("system.txt", "Hello", "replaces no template"),
        ("notes.txt", "Hello", "holds no template"),
        ("system.jinja", "Hello\n{% if %}", r"system.jinja, line 2"),
        ("system.jinja", "{{ nothing }}", "'nothing' is undefined. It is given mood"),
        ("system.jinja", "{{ mood.__class__ }}", "unsafe"),
        ("system.jinja", "{% include '../errors.py' %}", "cannot fill in the system prompt"),
    ],
)
def test_a_bad_override_is_named(tmp_path, name, text, message):
    (tmp_path / name).write_text(text)
    with pytest.raises(SpacewrightError, match=message):
        Templates(tmp_path).render("system", mood="brief")


@pytest.mark.parametrize("reply", [SummaryReply, SpaceReply, CellsReply, RevisionReply])
def test_schemas_suit_strict_modes(reply):
    schema = reply.model_json_schema()
    for shape in [schema, *schema["$defs"].values()]:
        assert shape["required"] == list(shape["properties"])
        assert shape["additionalProperties"] is False
        for field in shape["properties"].values():
            assert not {"default", "anyOf", "oneOf"} & field.keys()
