"""Folders, archives, repositories and wheels: what is read, hashed and refused."""

import subprocess
import zipfile
from concurrent.futures import ThreadPoolExecutor

import pytest

from spacewright.errors import SourceError
from spacewright.papers.code import fingerprint_code, normalize_code_spec, read_code, tree

REPOSITORY = "https://github.com/o/r"


def text_of(spec, root):
    return "\n".join(passage.text for passage in read_code(spec, root).passages)


def write_zip(path, members):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        (f" {REPOSITORY}/tree/v1/src/my%20net/ ", f"{REPOSITORY}@v1#src/my net"),
        (f"{REPOSITORY}/blob/main/a.py#L3-L9", f"{REPOSITORY}@main#a.py"),
        ("github.com/o/r.git", REPOSITORY),
        (f"git+{REPOSITORY}?tab=readme-ov-file", REPOSITORY),
        ("git@host:o/r.git@v2#a", "git@host:o/r.git@v2#a"),
        ("PyPI: owl == 1.0#owl\\a.py", "pypi:owl==1.0#owl/a.py"),
        ("code\\a.py", "code/a.py"),
    ],
)
def test_specs_as_people_paste_them(typed, clean):
    assert normalize_code_spec(typed) == clean


@pytest.mark.parametrize(
    "spec",
    ["ext::anything", "ssh://-option/r", "file:///r@--option", "pypi:--option==1", "pypi:owl"],
)
def test_a_spec_cannot_pass_options(spec, tmp_path):
    with pytest.raises(SourceError, match="write "):
        fingerprint_code(spec, tmp_path)


def test_the_fingerprint_ignores_names_and_line_ends_but_not_imports(write):
    root = write({"a.py": "import b\nb.f()\n", "b.py": "def f(): gru()\n", "c.py": "x = 1"})
    (root / "Copy.py").write_bytes(b"\xef\xbb\xbfimport b\r\nb.f()\r\n")
    before = fingerprint_code("a.py", root)
    assert fingerprint_code("Copy.py", root) == before
    assert "gru()" in text_of("a.py", root)
    assert fingerprint_code("a.py", write({"c.py": "x = 2"})) == before
    assert fingerprint_code("a.py", write({"b.py": "def f(): lstm()\n"})) != before
    assert fingerprint_code("absent.py", root) == ""


def test_secrets_tests_and_links_out_are_never_read(write):
    script = "import secret_keys, linked\nfrom tests import t\nfit(secret_keys.K, linked.K, t.K)"
    hidden = dict.fromkeys(["m/secret_keys.py", "m/tests/t.py", "m/.env", "out.py"], "K = 'hush'")
    root = write({"m/main.py": script, **hidden})
    (root / "m/linked.py").symlink_to(root / "out.py")
    for spec in ("m", "m/main.py"):
        assert "hush" not in read_code(spec, root).model_dump_json()


def test_code_is_never_run(write):
    root = write({"a.py": "import pathlib\npathlib.Path(__file__ + '.ran').touch()\nx = 9**9**9"})
    assert "touch()" in text_of("a.py", root)
    assert [path.name for path in root.iterdir()] == ["a.py"]


def test_an_archive_is_not_unpacked(tmp_path):
    (tmp_path / "in").mkdir()
    write_zip(tmp_path / "in/a.zip", {"../out.py": "bad()", "p/main.py": "fit()"})
    assert text_of("in/a.zip", tmp_path) == "fit()"
    assert [path.name for path in tmp_path.rglob("*")] == ["in", "a.zip"]
    with pytest.raises(SourceError, match=r"did you mean #p/main\.py"):
        read_code("in/a.zip#p/mian.py", tmp_path)


def test_limits(tmp_path, monkeypatch):
    write_zip(tmp_path / "a.zip", {"a.py": " " * (tree.MAX_FILE_BYTES + 1), "b.yaml": ""})
    with pytest.raises(SourceError, match="over the limit of 2,000,000 bytes"):
        read_code("a.zip", tmp_path)
    monkeypatch.setattr(tree, "MAX_FILES", 1)
    with pytest.raises(SourceError, match="over the limit of 1 files"):
        read_code("a.zip", tmp_path)


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.zip", b"<html>", "not a whole zip"),
        ("a.ipynb", b'{"cells": [', "not a whole notebook"),
        ("a.py", "fit()".encode("utf-16"), "save it as UTF-8"),
        ("a.py", b"# nothing", "no code that runs"),
    ],
)
def test_bad_files_name_their_cause(tmp_path, name, content, cause):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(SourceError, match=cause):
        read_code(name, tmp_path)


@pytest.mark.parametrize("source", ["f(" + "1 + " * 2_000 + "1)", "f(" * 500 + ")" * 500])
def test_deep_nesting_falls_back_to_text(write, source):
    reading = read_code("a.py", write({"a.py": source}))
    assert reading.passages and reading.warnings


def test_git_revisions_and_subpaths(write):
    root = write({"r/src/a.py": "old()", "r/.gitattributes": "*.py export-ignore"})

    def git(*arguments):
        return subprocess.check_output(["git", "-C", root / "r", *arguments], text=True).strip()

    git("init", "-q")
    git("add", ".")
    git("commit", "-qm", "One")
    git("tag", "v1")
    write({"r/src/a.py": "new()"})
    git("commit", "-qam", "Two")
    url = (root / "r").as_uri()
    with ThreadPoolExecutor() as pool:
        assert set(pool.map(text_of, [f"{url}#src"] * 4, [root] * 4)) == {"new()"}
    for revision in ("v1", git("rev-parse", "--short", "v1")):
        assert text_of(f"{url}@{revision}#src/a.py", root) == "old()"
    with pytest.raises(SourceError, match="check the URL and the revision"):
        read_code(f"{url}@absent", root)


def test_a_wheel_comes_from_the_configured_index_once(tmp_path, monkeypatch):
    wheel = tmp_path / "owl-1.0-py3-none-any.whl"
    metadata = {
        "owl-1.0.dist-info/METADATA": "Metadata-Version: 2.1\nName: owl\nVersion: 1.0\n",
        "owl-1.0.dist-info/WHEEL": "Wheel-Version: 1.0\nTag: py3-none-any\n",
    }
    write_zip(wheel, {"owl/__init__.py": "", "owl/a.py": "def f(): gru()", **metadata})
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", str(tmp_path))
    assert text_of("pypi:owl==1.0#owl/a.py", tmp_path) == "def f(): gru()"
    wheel.unlink()
    assert read_code("pypi:owl==1.0#owl", tmp_path).passages[0].file == "owl/a.py"
    with pytest.raises(SourceError, match=r"no wheel of owl==2\.0"):
        read_code("pypi:owl==2.0", tmp_path)


def test_a_key_typed_into_code_is_removed(write):
    key = "0123456789abcdef" * 2
    root = write({"a.py": f'API_KEY = "{key}"\nsame = API_KEY\nask(same, pad_token=eos_token)'})
    (passage,) = read_code("a.py", root).passages
    assert key not in passage.text + passage.live
    assert "pad_token=eos_token" in passage.text
