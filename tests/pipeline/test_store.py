import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spacewright.errors import SpacewrightError
from spacewright.pipeline.store import Store, file_stem


def leave_journal(root, changes):
    (root / ".spacewright").mkdir()
    (root / ".spacewright/journal.json").write_text(json.dumps({"changes": changes}))


def test_a_write_that_was_killed_is_completed_before_the_next_read(tmp_path):
    leave_journal(tmp_path, {"candidate/a": "new", "candidate/b": None})
    (tmp_path / "candidate").mkdir()
    (tmp_path / "candidate/b").write_text("old")
    Store(tmp_path).settle()
    assert {p.name: p.read_text() for p in (tmp_path / "candidate").iterdir()} == {"a": "new"}


@pytest.mark.parametrize("name", ["../outside", "candidate/../.git/config", "task.yaml"])
def test_a_journal_from_someone_else_cannot_write_elsewhere(tmp_path, name):
    root = tmp_path / "space"
    root.mkdir()
    leave_journal(root, {name: "text"})
    with pytest.raises(SpacewrightError, match="outside the workspace's own folders"):
        Store(root).settle()
    assert not (root / name).resolve().exists()


@given(st.text(min_size=1))
def test_ids_that_differ_in_case_get_different_portable_files(name):
    stem = file_stem(name)
    assert stem.isascii() and not set(stem) & set('/\\:*?"<>| ') and stem[0] != "."
    assert name == name.swapcase() or stem.lower() != file_stem(name.swapcase()).lower()
