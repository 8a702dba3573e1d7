import json
from collections import Counter

import pytest

from spacewright.errors import SpacewrightError
from spacewright.review.audit import Audit, Judge
from spacewright.review.ui.audit_app import AuditApp
from spacewright.schemas.mapped import Mapped
from spacewright.schemas.sources import Evidence, Fingerprint, Trial
from tests.helpers import cli, small_state, workspace_with
from tests.review.keys import using
from tests.review.steps import with_cell


@pytest.fixture
def workspace(tmp_path):
    """Twelve mappings alike, nine by one agent. The first four rest on another line of code."""
    workspace = workspace_with(tmp_path)
    state = small_state(rows={f"s{n:02}": ["conv", "conv", "batch"] for n in range(12)})
    for name in list(state.methods)[:4]:
        quote = Evidence(kind="code", file=f"{name}.py", lines=(3, 3), text="x = Patches(x)")
        state = with_cell(state, name, "stem", evidence=(quote,), runner_up="patch")
    mapped = [
        Mapped(
            method=method.but(fingerprint=Fingerprint(code=method.id)),
            engine="embedded",
            trial=Trial(agent="many" if n < 9 else "few"),
        )
        for n, method in enumerate(state.methods.values())
    ]
    workspace.write(workspace.mapped_files(mapped))
    return workspace


def stems(workspace):
    module = small_state().space.module("stem")
    return [entry.method.cell(module).label(module) for entry in workspace.mapped()]


def test_the_sample_is_seeded_and_stratified(workspace):
    samples = [Audit(workspace.root, 12, seed).sample for seed in (1, 1, 2)]
    assert samples[0] == samples[1] != samples[2]
    for sample in samples:
        shares = Counter((cell.module, cell.method < "s09") for cell in sample)
        assert sorted(shares.values()) == [1, 1, 1, 3, 3, 3]


def test_a_script_previews_and_spreads_a_correction_without_biasing_the_rate(workspace):
    def run(*arguments):
        result = cli("review", workspace.root, "--audit", 36, "--seed", 1, *arguments)
        assert result.code == 0, result.err
        return json.loads(result.out)

    cell = {"method": "s00", "module": "stem"}
    action = json.dumps({"action": "correct", **cell, "choice": "patch", "scope": "same-evidence"})
    assert len(run("--do", action, "--dry-run")["changed"]) == 4
    assert set(stems(workspace)) == {"conv"}
    assert run("--do", action)["checked"] == 1
    assert stems(workspace) == ["patch"] * 4 + ["conv"] * 8
    # s01 is right now, but the engine had it wrong.
    confirms = [{"action": "confirm", "method": name, "module": "stem"} for name in ("s01", "s07")]
    outcome = run("--do", json.dumps(confirms))
    assert (outcome["checked"], outcome["wrong"]) == (3, 2)


def test_a_cell_outside_the_sample_is_refused(workspace):
    audit = Audit(workspace.root, 1)
    name = next(name for name in audit.entries if name != audit.sample[0].method)
    with pytest.raises(SpacewrightError, match="not in this sample"):
        audit.do(Judge(action="confirm", method=name, module="stem"))


def test_an_audit_does_not_overwrite_a_newer_mapping(workspace):
    audit = Audit(workspace.root, 1)
    workspace.write(workspace.mapped_files([e.but(engine="newer") for e in workspace.mapped()]))
    with pytest.raises(SpacewrightError, match="changed on disk"):
        audit.do(Judge(action="confirm", **audit.sample[0]._asdict()))


async def test_keys_confirm_correct_with_a_preview_and_undo(workspace):
    async with using(AuditApp(Audit(workspace.root, 6))) as user:
        await user.press("c patch enter same_answer enter")
        assert "12 cells change" in await user.screen()
        await user.press("enter")
        assert set(stems(workspace)) == {"patch"}
        await user.press("u s a")
        assert "1/6 checked, 0 wrong" in await user.screen()
    assert set(stems(workspace)) == {"conv"}
    assert [check.right for e in workspace.mapped() for check in e.audit.values()] == [True]
