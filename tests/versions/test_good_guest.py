"""Publishing in a repository that is someone else's, and that may say no."""

import os
import shlex
import signal
import subprocess
import sys

import pytest

from spacewright.errors import SpacewrightError
from spacewright.pipeline.export import export
from spacewright.pipeline.releases import versions
from spacewright.review.publish import publish
from spacewright.schemas import edits as e
from spacewright.schemas.space import Choice
from tests.helpers import cli
from tests.versions.steps import (
    approve,
    approved,
    contents,
    git,
    hook,
    published,
    release,
    repository,
)

SPACEWRIGHT = [sys.executable, "-m", "spacewright"]


def adding(name):
    return e.AddChoice(module="norm", choice=Choice(id=name))


@pytest.fixture
def repo(tmp_path):
    return repository(tmp_path / "a repo")


def test_only_its_own_files_are_committed_and_the_users_work_is_left_alone(repo):
    git(repo, "config", "core.autocrlf", "true")
    (repo / ".gitignore").write_text("*.json\n*.csv\nmapped/\n")
    (repo / "notes.txt").write_text("staged\n")
    git(repo, "add", "notes.txt")
    (repo / "notes.txt").write_text("not staged\n")
    git(repo, "config", "core.safecrlf", "true")
    approved(repo)
    for name in ("a.pdf", "candidate/b.pdf", "review/c.md", "mapped/d.json", "task.yaml"):
        (repo / name).parent.mkdir(exist_ok=True)
        (repo / name).write_text("")
    publish(repo)

    committed = git(repo, "show", "--name-only", "--format=").split("\n")
    assert {"published/coordinates.csv", "candidate/build.json", "task.yaml"} <= set(committed)
    assert not [name for name in committed if name.endswith((".pdf", ".txt", "/c.md", "/d.json"))]
    assert git(repo, "diff", "--cached", "--name-only") == "notes.txt"
    assert git(repo, "show", ":notes.txt") == "staged"


def test_the_first_commit_of_a_repository_leaves_staged_files_staged(tmp_path):
    git(tmp_path, "init", "-q")
    (tmp_path / "draft.pdf").write_text("")
    git(tmp_path, "add", "draft.pdf")
    assert published(tmp_path) and git(tmp_path, "status", "--porcelain") == "A  draft.pdf"


def test_a_repository_that_ignores_the_workspace_is_left_out_of_it(repo):
    (repo / ".gitignore").write_text("scratch/\n")
    published(repo / "scratch" / "space")
    assert git(repo, "tag") == "" and git(repo, "rev-list", "--count", "HEAD") == "1"
    assert git(repo / "scratch" / "space", "tag") == "space-v1.0.0"


def test_spaces_of_one_name_get_their_own_tags_and_keep_them_when_moved(repo):
    published(repo / "a" / "space")
    published(repo / "b" / "space")
    release(repo / "b" / "space", adding("rms"))
    first = export(repo / "a" / "space", "json")
    git(repo, "mv", "a/space", "moved")
    git(repo, "commit", "-qm", "Move")
    git(repo, "tag", "space-v1")
    release(repo / "moved", adding("group"))
    git(repo, "tag", "-d", "space-v1")
    published(repo / "a" / "space")
    assert git(repo, "tag").split() == [
        "space-2-v1.0.0",
        "space-2-v1.1.0",
        "space-3-v1.0.0",
        "space-v1.0.0",
        "space-v1.1.0",
    ]
    assert export(f"{repo / 'moved'}@1.0.0", "json") == first
    assert [cli("check", repo / name).code for name in ("moved", "b/space")] == [0, 0]
    assert git(repo, "status", "--porcelain") == ""


def no_identity(repo):
    git(repo, "config", "user.name", "")
    return "who you are", lambda: git(repo, "config", "--unset", "user.name")


def rejecting_hook(repo):
    return "not today", hook(repo, "pre-commit", "echo not today; exit 1").unlink


def broken_signing(repo):
    git(repo, "config", "commit.gpgsign", "true")
    git(repo, "config", "gpg.program", "false")
    return "sign", lambda: git(repo, "config", "commit.gpgsign", "false")


def merge_under_way(repo):
    side = git(repo, "commit-tree", "-p", "HEAD", "-m", "Side", "HEAD^{tree}")
    git(repo, "merge", "--no-ff", "--no-commit", side)
    return "merge is under way", lambda: git(repo, "commit", "-qm", "Merge")


def password_in_the_table(repo):
    table = repo / "references.csv"
    table.write_text("method,code\nalpha,https://ada:secret@example.org/a/b\n")
    return "password", lambda: table.write_text("method,code\nalpha,ssh://git@example.org/a/b\n")


@pytest.mark.parametrize(
    "obstacle",
    [no_identity, rejecting_hook, broken_signing, merge_under_way, password_in_the_table],
)
def test_a_refusal_leaves_the_old_version_and_a_rerun_makes_the_new(repo, obstacle):
    workspace = published(repo)
    approve(repo, adding("rms"), e.DropMethod(method="beta"))
    cause, mend = obstacle(repo)
    before = contents(repo), git(repo, "status", "--porcelain")
    with pytest.raises(SpacewrightError, match=cause):
        publish(repo)
    assert (contents(repo), git(repo, "status", "--porcelain")) == before
    mend()
    publish(repo)
    assert versions(workspace) == ["1.0.0", "1.1.0"]
    assert git(repo, "status", "--porcelain") == ""


@pytest.mark.skipif(os.name != "posix", reason="kills a process group")
@pytest.mark.parametrize("moment", ["pre-commit", "post-commit"])
def test_a_rerun_completes_a_publish_that_was_killed(repo, moment):
    approved(repo)
    killer = hook(repo, moment, "kill -9 0")
    killed = subprocess.run([*SPACEWRIGHT, "publish", repo], start_new_session=True)
    assert killed.returncode == -signal.SIGKILL and git(repo, "tag") == ""
    killer.unlink()
    assert "which is not here" in cli("log", repo).out
    assert publish(repo).new
    assert git(repo, "tag", "--points-at", "HEAD") == "a-repo-v1.0.0"
    assert git(repo, "rev-list", "--count", "HEAD") == "2"
    assert git(repo, "status", "--porcelain") == ""


def test_processes_that_publish_at_once_make_each_version_once(repo):
    approved(repo / "a")
    approved(repo / "b")
    runs = [subprocess.Popen([*SPACEWRIGHT, "publish", repo / name]) for name in "aab"]
    assert [run.wait() for run in runs] == [0, 0, 0]
    assert git(repo, "tag").split() == ["a-v1.0.0", "b-v1.0.0"]
    assert git(repo, "rev-list", "--count", "HEAD") == "3"
    assert git(repo, "status", "--porcelain") == ""


def test_check_passes_as_the_hook_of_a_publish_on_a_detached_head(repo):
    approved(repo / "space")
    hook(repo, "pre-commit", shlex.join([*SPACEWRIGHT, "check", "space"]))
    git(repo, "checkout", "-q", "--detach")
    done = cli("publish", repo / "space")
    assert done.code == 0 and "detached" in done.err


def test_a_clone_without_the_tag_makes_the_very_same_one(repo, tmp_path):
    published(repo)
    git(repo, "commit", "--allow-empty", "-qm", "Later")
    git(tmp_path, "clone", "-q", "--no-tags", "-c", "user.name=other", repo, "clone")
    publish(tmp_path / "clone")
    assert git(tmp_path / "clone", "show-ref", "--tags") == git(repo, "show-ref", "--tags")


def test_two_clones_cannot_both_keep_one_number(repo, tmp_path):
    published(repo)
    early, late = tmp_path / "early", tmp_path / "late"
    for clone in (early, late):
        git(tmp_path, "clone", "-q", repo, clone)
    release(repo, adding("rms"))

    git(late, "fetch", "-q")
    with pytest.raises(SpacewrightError, match="another clone or branch published it"):
        release(late, adding("group"))

    release(early, adding("group"))
    git(early, "fetch", "-q")
    assert "two clones published 1.1.0: origin/main" in cli("check", early).out
    subprocess.run(["git", "merge", "-q", "origin/main"], cwd=early, capture_output=True)
    assert "two clones published 1.1.0" in cli("check", early).out

    git(early, "checkout", "origin/main", "--", "published", "candidate")
    git(early, "commit", "-qm", "Merge")
    assert "the tag a-repo-v1.1.0 holds another one" in cli("check", early).out
    git(early, "tag", "-d", "a-repo-v1.1.0")
    git(early, "fetch", "-q", "--tags")
    merged = release(early, adding("group"))
    assert merged.version == "1.2.0"
    assert {"group", "rms"} < {choice.id for choice in merged.space.module("norm").choices}
    assert cli("check", early).code == 0
