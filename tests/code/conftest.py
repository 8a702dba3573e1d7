from textwrap import dedent

import pytest

from spacewright.papers.code import read_code


@pytest.fixture
def write(tmp_path):
    def write(files):
        for name, text in files.items():
            path = tmp_path / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(dedent(text).lstrip("\n"), encoding="utf-8")
        return tmp_path

    return write


@pytest.fixture
def live(write):
    """All the live text of a source made of `files`, or of one script."""

    def live(files, spec=".", variant=""):
        root = write({"main.py": files} if isinstance(files, str) else files)
        return "\n".join(passage.live for passage in read_code(spec, root, variant).passages)

    return live
