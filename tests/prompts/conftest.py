import pytest

from tests.prompts.scripted import Conversation


@pytest.fixture
def talk(tmp_path):
    return Conversation(tmp_path / "requests")
