"""Every action, by its keys, at 80x24. The first item is the module stem: conv, then patch."""

import pytest

from spacewright.review.session import Review
from spacewright.review.ui.overview import graph_lines
from spacewright.review.ui.review_app import ReviewApp
from spacewright.schemas import edits as e
from spacewright.schemas.answers import Question
from spacewright.schemas.apply import apply
from spacewright.schemas.sources import Evidence
from spacewright.schemas.space import Choice, Module, Space
from tests.helpers import small_state, workspace_with
from tests.review.keys import using
from tests.review.steps import PAPER_SAYS, doubtful_state, edit, open_keys, rows, with_cell

STEM, CONV, PATCH = "m:stem", "c:stem/conv", "c:stem/patch"
GATE = Module(id="gate", role="It gates.")
WIDE, NARROW = Choice(id="wide", definition="Wide."), Choice(id="narrow", definition="Narrow.")

EDITS = {
    "n entry enter": e.Rename(module=STEM, to="entry"),
    "down n end backspace x enter": e.Rename(module=STEM, choice=CONV, to="conx"),
    "d New_words. enter enter": e.Redefine(module=STEM, text="New words."),
    "down d Other. enter down enter enter": e.Redefine(
        module=STEM, choice=CONV, text="Other.", changes_meaning=True
    ),
    "m mixer enter y": e.MergeModules(module=STEM, into="m:mixer"),
    "down m enter enter": e.MergeChoices(module=STEM, choice=CONV, into=PATCH),
    "p gate enter It_gates. enter patch enter enter enter": e.SplitModule(
        module=STEM, choices=(PATCH,), new=GATE
    ),
    "down p wide enter Wide. enter narrow enter Narrow. enter narrow enter enter enter": (
        e.SplitChoice(module=STEM, choice=CONV, into=(WIDE, NARROW), methods={"alpha": "narrow"})
    ),
    "j j v norm enter enter": e.MoveChoice(module=STEM, choice=PATCH, to="m:norm"),
    "+ enter wide enter Wide. enter": e.AddChoice(module=STEM, choice=WIDE),
    "+ module enter gate enter It_gates. enter enter": e.AddModule(module=GATE.but(after=(STEM,))),
    "down - enter": e.Drop(module=STEM, choice=CONV),
    "enter down down - method enter enter": e.DropMethod(method="alpha"),
    "r enter": e.Drop(module=STEM),
    "s s l enter": e.Link(module="m:norm", after=STEM),
    "L enter": e.Unlink(module="m:mixer", after=STEM),
}


@pytest.fixture
def start(tmp_path):
    def started(state=None, questions=(), size=(80, 24)):
        workspace_with(tmp_path, state or doubtful_state(), questions)
        return using(ReviewApp(Review(tmp_path)), size)

    return started


@pytest.mark.parametrize("keys", EDITS)
async def test_an_edit_is_on_disk_and_can_be_undone_and_redone(tmp_path, start, keys):
    edited = apply(doubtful_state(), [EDITS[keys]])
    async with start() as user:
        for pressed, expected in ((keys, edited), ("u", doubtful_state()), ("U", edited)):
            await user.press(pressed)
            assert Review(tmp_path, "anyone").state == expected


async def test_accept_skip_and_reject_settle_the_queue(tmp_path, start):
    async with start() as user:
        await user.press("a s a")
        assert open_keys(Review(tmp_path)) == [
            "module:mixer",
            "conflict:beta/norm",
            "doubt:alpha/mixer",
        ]
        shown = await user.screen()
        assert "The code shows layer, but the paper says batch." in shown and "2/5 settled" in shown
        await user.press("a r enter a")
        assert "5/5 settled" in await user.screen()
    assert rows(Review(tmp_path).state)["alpha"]["mixer"] == "unknown"


async def test_cells_are_corrected_and_undo_returns_to_the_place(tmp_path, start):
    async with start() as user:
        await user.press("s s s x u")
        assert user.app.item.key == "conflict:beta/norm"
        await user.press("x x c gamma enter new enter wide enter Wide. enter")
    state = Review(tmp_path).state
    assert state.methods["beta"].cells["m:norm"].evidence == (PAPER_SAYS,)
    table = rows(state)
    corrected = (table["beta"]["norm"], table["alpha"]["mixer"], table["gamma"]["stem"])
    assert corrected == ("batch", "pooling", "wide")


async def test_a_preview_shows_the_cells_and_escape_changes_nothing(tmp_path, start):
    async with start() as user:
        await user.press("down m enter")
        shown = await user.screen()
        assert "2 cells change" in shown and "alpha  conv → patch" in shown
        await user.press("escape l norm enter")
        assert "data would flow in a cycle" in await user.screen()
        await user.press("n a:b enter")
        assert "without a colon" in await user.screen()
    assert not (tmp_path / "review").exists()


async def test_a_note_enters_the_queue(tmp_path, start):
    async with start() as user:
        await user.press("t split_this enter")
    note = Review(tmp_path).queue.open()[-1]
    assert (note.title, note.why) == ("split this", "A note by tester on module stem.")


async def test_search_matrix_graph_and_mouse_lead_to_the_evidence(start):
    state = with_cell(
        doubtful_state(), "delta", "norm", status="absent", evidence=(), searched=("rms",)
    )
    async with start(state) as user:
        await user.press("/ gamma_pool enter")
        shown = await user.screen()
        assert "gamma.pdf, page 2" in shown and "We use pooling." in shown
        await user.press("M")
        assert "≠layer" in await user.screen()
        await user.press("right up enter")
        assert "Searched for: rms" in await user.screen()
        await user.press("G up enter")
        assert "stem → [mixer] → norm" in await user.screen()
        await user.pilot.click("#list", offset=(4, 2))
        assert "input → [stem] → mixer" in await user.screen()
        await user.press("down")
        assert user.app.item.key == "module:mixer"


async def test_every_key_is_on_screen_and_explained(start):
    async with start() as user:
        shown = await user.screen()
        assert all(f"{key.character} {key.name}" in shown for key in user.app.keys)
        await user.press("?")
        shown = await user.screen()
        await user.press("end")
        shown += await user.screen()
        assert all(key.help in shown for key in user.app.keys)


async def test_a_dispute_is_settled_by_a_number(tmp_path):
    workspace_with(tmp_path)
    for review in (Review(tmp_path, "ada"), Review(tmp_path, "bo")):
        edit(review, "rename", module="norm", to=review.reviewer)
    async with using(ReviewApp(Review(tmp_path))) as user:
        winner = user.app.item.sides[1].words.partition(":")[0]
        assert f"2 {winner}: Rename module norm to {winner}" in await user.screen()
        await user.press("a 2")
    assert Review(tmp_path).state.space.module("m:norm").id == winner


async def test_brackets_and_escape_codes_stay_text(tmp_path, start):
    nasty = "[/b][red]x\x1b[2J"
    quotes = (
        Evidence(kind="paper", file="[/i].pdf", page=1, text=nasty),
        Evidence(kind="code", file="m.py", lines=(7, 7), text=f"y = '{nasty}'"),
    )
    state = small_state(rows={"[/u]": ["conv", "conv", "batch"]})
    state = with_cell(state, "[/u]", "stem", evidence=quotes, confidence=0.1)
    state = apply(state, [e.Rename(module="stem", to="[/s]")])
    async with start(state, [Question(kind="doubt", text=nasty)], (150, 40)) as user:
        await user.press("/ doubt_[/u] enter")
        shown = await user.screen()
        assert "[/u] · [/s]" in shown and "7 y = '[/b][red]x\ufffd[2J'" in shown
        for keys in ("M", "escape G", "escape c", "escape r", "enter"):
            await user.press(keys)
            assert "\x1b" not in await user.screen()


async def test_one_key_opens_the_surrounding_text(tmp_path, start):
    sections = ["Alpha", "Before it comes a crop.", "We use conv.", "After it comes a pool."]
    text = "\n\n".join(f"## Part {n}\n\n{words}" for n, words in enumerate(sections))
    (tmp_path / "alpha.md").write_text(text)
    quote = Evidence(kind="paper", file="alpha.md", text="We use conv.")
    async with start(with_cell(small_state(), "alpha", "stem", evidence=(quote,))) as user:
        await user.press("down o")
        shown = await user.screen()
        assert sections[1] in shown and sections[3] in shown
        await user.press("escape down o")
        assert "beta.pdf has not been read on this machine" in await user.screen()


async def test_a_decision_that_cannot_be_saved_is_not_shown_as_made(tmp_path, start):
    async with start() as user:
        (tmp_path / "review").write_text("in the way")
        await user.press("a")
        shown = await user.screen()
        assert "was not recorded" in shown and "0/5 settled" in shown


def test_the_graph_draws_branches_and_joins():
    after = {"a": [], "b": ["a"], "c": ["a"], "d": ["b", "c"]}
    space = Space(modules=[{"id": name, "after": feeders} for name, feeders in after.items()])
    drawn = [line.parts[0][0].rstrip() for line in graph_lines(space)]
    assert drawn == ["●", "│", "├─●", "│ │", "● │", "│ │", "●─╯", ""]
