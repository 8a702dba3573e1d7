import json
import random
import threading
import time

import pytest

from spacewright.errors import SpacewrightError
from spacewright.explore.explorer import Explorer
from spacewright.explore.search import explore_space
from spacewright.pipeline.workspace import Workspace
from tests.explore.field import BEST, hand_written, worth
from tests.helpers import cli, workspace_with


@pytest.fixture
def field(tmp_path):
    return hand_written(tmp_path / "field")


def tried(found):
    return [attempt.coordinate for attempt in found.history.attempts.values()]


def test_a_small_space_is_tried_once_through(field):
    found = explore_space(field, worth, steps=99, jobs=3)
    assert len({tuple(c.values()) for c in tried(found)}) == len(tried(found)) == 18
    assert found.best.coordinate == BEST


def test_lower_can_be_better(field):
    higher = explore_space(field, worth, steps=8)
    lower = explore_space(field, lambda c: -worth(c), steps=8, better="minimize")
    assert tried(lower) == tried(higher) and lower.best.score == -higher.best.score


def test_a_seed_repeats_whatever_the_timing(field):
    def jittery(coordinate):
        time.sleep(random.random() / 50)
        return worth(coordinate)

    first, again, other = (
        tried(explore_space(field, jittery, steps=12, jobs=3, seed=seed, run=name))
        for name, seed in (("a", 1), ("b", 1), ("c", 2))
    )
    assert first == again != other


def test_jobs_run_together_and_a_slow_one_holds_up_no_other(field):
    calls, others_done = [], threading.Event()

    def evaluate(coordinate):
        calls.append(coordinate)
        if len(calls) == 9:
            others_done.set()
        return float(coordinate is not calls[0] or others_done.wait(30))

    attempts = explore_space(field, evaluate, steps=9, jobs=2).history.attempts
    assert [attempt.score for attempt in attempts.values()] == [1] * 9


def test_a_run_cut_off_anywhere_resumes_to_the_same_archive(field):
    log = explore_space(field, worth, steps=5, seed=0, run="r").folder / "archive.jsonl"
    whole = log.read_bytes()
    ends = [index for index, byte in enumerate(whole) if byte == ord("\n")]
    for cut in (10, ends[9], ends[9] + 1, ends[10] + 1, ends[11] + 1, ends[12] - 7):
        log.write_bytes(whole[:cut])
        explore_space(field, worth, steps=5, seed=0, run="r")
        assert log.read_bytes() == whole


def test_a_damaged_archive_is_named(field):
    log = explore_space(field, worth, steps=2, run="r").folder / "archive.jsonl"
    log.write_text(log.read_text().replace('"outcome"', '"outcome', 1))
    with pytest.raises(SpacewrightError, match=r"archive.jsonl, line 3 is damaged"):
        explore_space(field, worth, steps=2, run="r")


def test_a_named_run_keeps_its_settings_and_space_but_no_command(field):
    run = ["explore", field, "--run", "mine", "--steps", 1]
    assert cli(*run, "--evaluate", "echo 41", "--seed", 5).code == 0
    assert "echo" not in (field / "explore/mine/archive.jsonl").read_text()
    assert "--evaluate" in cli(*run).err
    assert "another --seed" in cli(*run, "--evaluate", "echo 41", "--seed", 6).err
    assert json.loads(cli(*run, "--evaluate", "echo 41", "--json").out)["score"] == 41
    hand_written(field, {"stem": ["a", "b"]})
    assert "the space has changed" in cli(*run, "--evaluate", "echo 41").err


def test_another_evaluator_never_gets_the_old_scores(field):
    assert [explore_space(field, lambda _, n=n: n, steps=1).best.score for n in (1, 2)] == [1, 2]
    for score in (3, 4):
        (script := field / "score.sh").write_text(f"echo {score}")
        assert explore_space(field, f"sh {script}", steps=1).best.score == score
    for score in (5, 6, 5):
        found = explore_space(field, f"sh {script}", steps=1, blind=f"echo {score}")
        assert found.held_out == {"blind": score}


def test_the_gate_gives_up_a_gain_that_the_audit_denies(tmp_path):
    field = hand_written(tmp_path, {name: [f"{name}{i}" for i in range(4)] for name in "abc"})
    order, truth = [], {}

    def in_loop(coordinate):
        order.append("in-loop")
        step = order.count("in-loop")
        truth[str(coordinate)] = step if step <= 30 else 0
        return step

    def blind(coordinate):
        order.append("blind")
        return truth[str(coordinate)]

    found = explore_space(field, in_loop, steps=42, audit=lambda c: truth[str(c)], blind=blind)
    verdicts = [(v.after, v.checkpoint, v.withdrawn) for v in found.history.verdicts]
    assert verdicts == [(30, 30, ()), (40, 30, tuple(range(31, 41))), (42, 30, (41, 42))]
    assert (found.best.step, found.faithfulness) == (30, {"audit": 1, "blind": 1})
    assert order == ["in-loop"] * 42 + ["blind"] * 2
    trials = {entry.trial.step: entry.trial for entry in Workspace(field).mapped()}
    assert (trials[30].kept, trials[30].blind_score) == (True, 30)
    assert (trials[40].kept, trials[40].audit_score) == (False, 0)


def test_resuming_keeps_a_reviewers_correction(field):
    name, workspace = f"{explore_space(field, worth, steps=1, run='r').run}/1", Workspace(field)
    entry = workspace.mapped_method(name)
    corrected = entry.but(method=entry.method.but(cells={}))
    workspace.write(workspace.mapped_files([corrected]))
    explore_space(field, worth, steps=2, run="r")
    assert workspace.mapped_method(name) == corrected


def test_ask_gives_evidence_and_tell_takes_scores_in_any_order(tmp_path):
    root = workspace_with(tmp_path).root
    first = json.loads(cli("explore", root, "--ask", "--better", "lower").out)
    assert first["nearest"] == ["alpha"]
    assert first["evidence"][2]["quotes"][0]["evidence"]["text"] == "We use batch."
    second = Explorer(root).ask()
    assert second.step == 2 and second.coordinate != first["coordinate"]
    assert cli("explore", root, "--tell", 2, "--score", "-0.5").code == 0
    assert cli("explore", root, "--tell", 2, "--score", "-0.5").code == 0
    assert "another result" in cli("explore", root, "--tell", 2, "--score", 1).err
    assert "steps without a score: 1" in cli("explore", root, "--tell", 9, "--score", 1).err
    assert cli("explore", root, "--tell", 1, "--score", "0,5").code == 2
    assert Explorer(root).tell(1, None).score is None
    assert Explorer(root).best().score == -0.5
    assert Workspace(root).mapped_method("asked/2").method.score == -0.5


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ([], "say which scores are better"),
        (["--better", "up?"], "write higher or lower"),
        (["--better", "higher", "--preset", "x"], "choose from recombine"),
        (["--better", "higher", "--sampler", "ucb1"], "--sampler is for the code proposer"),
        (["--better", "higher", "--proposer", "code", "--sampler", "x"], "'map-elites'"),
        (["--better", "higher", "--proposer", "code", "--aim", "stem=x"], "has no choice 'x'"),
        (["--better", "higher", "--proposer", "code"], "needs a language model"),
        (["--better", "higher", "--run", "../up"], "cannot name a run"),
        (["--better", "higher", "--time-limit", "0"], "above 0"),
        (["--jobs", "0"], "--jobs is from 1"),
        (["--ask"], "take only"),
    ],
)
def test_bad_flags_are_named_and_leave_nothing(tmp_path, flags, message):
    result = cli("explore", hand_written(tmp_path, better=""), "--evaluate", "echo 1", *flags)
    assert result.code and message in result.err
    assert not (tmp_path / "explore").exists()


def test_a_run_without_a_score_fails_with_the_cause(field):
    result = cli("explore", field, "--steps", 2, "--evaluate", "echo no data >&2; false")
    assert result.code == 1 and "The last failure: exit status 1\nno data" in result.err


def test_a_link_out_of_the_workspace_is_refused(field, tmp_path):
    (elsewhere := tmp_path / "elsewhere").mkdir()
    (field / "explore").symlink_to(elsewhere)
    with pytest.raises(SpacewrightError, match="behind a link"):
        explore_space(field, worth)
    assert not list(elsewhere.iterdir())
