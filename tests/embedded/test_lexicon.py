"""The lexicon's own files are sound, and users can add theirs."""

import pytest

from spacewright.engines.embedded.signatures import compiled
from spacewright.engines.embedded.techniques import SHARED, load_lexicon
from spacewright.errors import SpacewrightError
from tests.embedded.sources import engine, material

POTTERY = """
field: pottery
cues: kiln, clay
roles:
  firing:
    is: Decides how the pot is fired.
    techniques:
      raku: {is: The pot leaves the kiln while hot., names: raku}
"""


def test_every_signature_compiles_and_needs_something_to_match():
    signatures = [text for file in load_lexicon().files.values() for text in file.signatures()]
    assert [text for text in signatures if compiled(text).search("\n")] == []


def test_every_definition_is_a_sentence():
    lexicon = load_lexicon()
    definitions = [technique.definition for technique in lexicon.techniques()]
    definitions += [role.entry.definition for role in lexicon.roles.values()]
    assert [text for text in definitions if not text.endswith(".")] == []


def test_no_two_techniques_beat_each_other():
    techniques = load_lexicon().techniques()
    assert [(t.key, u.id) for t in techniques for u in t.beats if t in u.beats] == []


def test_the_lexicon_spans_the_discipline():
    fields = {file.field for file in load_lexicon().files.values()} - {SHARED}
    assert len(fields) >= 11


def test_a_users_file_adds_a_field_and_changes_the_engines_record(tmp_path):
    (tmp_path / "pottery.yaml").write_text(POTTERY)
    text = "# Pots\n\n## Abstract\n\nWe put clay in a kiln.\n\n## Method\n\nWe use raku on clay.\n"
    summary = engine(lexicon=tmp_path).summarize("", material(text))
    assert summary.fields == ("pottery",)
    assert [(op.role, op.choice) for op in summary.operations] == [("firing", "raku")]
    assert engine(lexicon=tmp_path).record != engine().record


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("names: raku", "nams: raku", "line 8.*no such key"),
        ("names: raku", "beats: pit", "no technique 'pit'"),
        ("names: raku", "implies: glaze/tin", "'glaze' is no role"),
        ("names: raku", "names: 'raku?'", "not optional"),
        ("names: raku", "code: 'fire('", "no regular expression"),
        ("is: The pot leaves the kiln while hot., ", "", "'raku' has no definition"),
        ("    is: Decides how the pot is fired.\n", "", "'firing' is no role"),
    ],
)
def test_a_mistake_in_a_users_file_is_named(tmp_path, old, new, message):
    (tmp_path / "pottery.yaml").write_text(POTTERY.replace(old, new))
    with pytest.raises(SpacewrightError, match=f"pottery.yaml.*{message}"):
        engine(lexicon=tmp_path)


def test_a_folder_without_lexicon_files_is_refused(tmp_path):
    with pytest.raises(SpacewrightError, match="holds no lexicon files"):
        engine(lexicon=tmp_path)
    with pytest.raises(SpacewrightError, match="cannot read"):
        engine(lexicon=tmp_path / "absent")
