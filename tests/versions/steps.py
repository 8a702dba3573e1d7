"""What the version tests do again and again, through real review and real git."""

import subprocess

from spacewright.review.actions import Change
from spacewright.review.approval import accept_all
from spacewright.review.publish import publish
from spacewright.review.session import Review
from tests.helpers import workspace_with


def git(folder, *arguments):
    done = subprocess.run(["git", *map(str, arguments)], cwd=folder, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout.strip()


def repository(folder):
    folder.mkdir(parents=True, exist_ok=True)
    git(folder, "init", "-q", "-b", "main")
    (folder / "notes.txt").write_text("mine\n")
    git(folder, "add", "notes.txt")
    git(folder, "commit", "-qm", "Start")
    return folder


def approve(folder, *edits):
    if edits:
        Review(folder, "ada").do(Change(action="edit", edits=edits))
    accept_all(folder, "ada")


def approved(folder, state=None):
    workspace = workspace_with(folder, state)
    approve(folder)
    return workspace


def published(folder, state=None):
    workspace = approved(folder, state)
    publish(folder)
    return workspace


def release(folder, *edits):
    approve(folder, *edits)
    return publish(folder).release


def hook(repo, name, script):
    path = repo / ".git" / "hooks" / name
    path.parent.mkdir(exist_ok=True)
    path.write_text(f"#!/bin/sh\n{script}\n")
    path.chmod(0o755)
    return path


def contents(folder):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {p: p.read_bytes() for p in paths if not {".git", ".spacewright"} & set(p.parts)}
