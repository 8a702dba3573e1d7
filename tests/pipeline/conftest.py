import pytest

from tests.pipeline.literal import PAPERS, LiteralEngine, write_paper


@pytest.fixture
def folder(tmp_path):
    for name, design in PAPERS.items():
        write_paper(tmp_path / "space", name, design)
    return tmp_path / "space"


@pytest.fixture
def engine():
    return LiteralEngine()
