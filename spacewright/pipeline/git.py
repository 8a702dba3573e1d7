"""The git repository around a workspace. Paths are relative to the workspace."""

import os
import shutil
import subprocess
from collections.abc import Iterable, Mapping, Sequence
from contextlib import AbstractContextManager, suppress
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory

from spacewright.errors import SpacewrightError
from spacewright.pipeline.disk import locked

LOCK_PATIENCE_SECONDS = 60
# Git sets these for its hooks, relative to a folder that need not be ours.
_HOOK_VARIABLES = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_PREFIX")
_OPERATIONS = {
    "MERGE_HEAD": "merge",
    "rebase-merge": "rebase",
    "rebase-apply": "rebase",
    "CHERRY_PICK_HEAD": "cherry-pick",
    "REVERT_HEAD": "revert",
    "BISECT_LOG": "bisect",
}


class GitError(SpacewrightError):
    """Git refused. The message quotes it."""


class Git:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def run(self, *arguments: str, stdin: str = "", **environment: str) -> str:
        return self._run(arguments, stdin, environment).decode(errors="surrogateescape")

    def ask(self, *arguments: str) -> str | None:
        """The answer of a command whose failure only means no."""
        try:
            return self.run(*arguments).strip()
        except GitError:
            return None

    def exists(self) -> bool:
        """Whether the folder is in a repository. One that ignores the folder does not count."""
        if not shutil.which("git"):
            return False
        try:
            prefix = self.run("rev-parse", "--show-prefix", LC_ALL="C").strip()
        except GitError as error:
            if "not a git repository" in str(error):
                return False
            raise
        ignored = prefix and self.ask("check-ignore", "--no-index", str(self.folder.resolve()))
        return not ignored or bool(self.run("ls-files"))

    def identity(self) -> str:
        """The name that git would commit under."""
        author, committer = (self.ask("var", f"GIT_{who}_IDENT") for who in ("AUTHOR", "COMMITTER"))
        if not (author and committer):
            raise SpacewrightError(
                'git does not know who you are; run `git config --global user.name "Your Name"` '
                "and `git config --global user.email you@example.org`, then publish again"
            )
        return author.partition(" <")[0]

    def operation_under_way(self) -> str | None:
        found = (name for marker, name in _OPERATIONS.items() if (self._private / marker).exists())
        return next(found, None)

    def commit_of(self, revision: str) -> str | None:
        return self.ask("rev-parse", "--verify", "--quiet", f"{revision}^{{commit}}")

    def tags(self) -> set[str]:
        return set(self.run("for-each-ref", "--format=%(refname:strip=2)", "refs/tags").split())

    def tagged(self, tag: str) -> str | None:
        return self.commit_of(f"refs/tags/{tag}")

    def files(self, *arguments: str, **environment: str) -> list[str]:
        """The tracked and untracked files that match."""
        listed = self.run("ls-files", "-z", "--cached", "--others", *arguments, **environment)
        return listed.split("\0")[:-1]

    def tree(self, commit: str) -> dict[str, str]:
        """Each file's blob in `commit`, by its path from the top of the repository."""
        listed = self.run("ls-tree", "-r", "-z", "--full-tree", commit).split("\0")[:-1]
        entries = (entry.split("\t", 1) for entry in listed)
        return {path: about.split()[2] for about, path in entries if about.split()[1] == "blob"}

    def read(self, blobs: Mapping[str, str]) -> dict[str, str]:
        """The text of each of `blobs`, under the same keys."""
        output = self._run(("cat-file", "--batch"), "".join(f"{b}\n" for b in blobs.values()), {})
        texts, position = {}, 0
        for name, blob in blobs.items():
            start = output.index(b"\n", position) + 1
            size = output[position:start].split()[-1]
            if not size.isdigit():
                raise GitError(f"the repository lacks {name} ({blob}); run `git fetch`")
            position = start + int(size) + 1
            text = output[start : position - 1].decode("utf-8-sig", "replace")
            texts[name] = text.replace("\r\n", "\n")
        return texts

    def lock(self) -> AbstractContextManager[None]:
        """Keep the repository's other workspaces from committing at the same moment."""
        refusal = (
            "another space of this repository is being published; "
            "publish this one again when that has ended"
        )
        return locked(self._private / "spacewright-lock", refusal, patience=LOCK_PATIENCE_SECONDS)

    def commit(self, message: str, always: Sequence[str], unless_ignored: Sequence[str]) -> None:
        """Commit the files that these pathspecs match and no others. Hooks and signing apply.

        It works on an index of its own, so that neither failure nor a kill marks the user's.
        """
        with TemporaryDirectory() as scratch:
            index = {"GIT_INDEX_FILE": str(Path(scratch) / "index")}
            with suppress(FileNotFoundError):  # its file times spare git from reading every file
                shutil.copy2(self._private / "index", index["GIT_INDEX_FILE"])
            head = self.commit_of("HEAD")
            self.run("read-tree", *(("--reset", head) if head else ("--empty",)), **index)
            paths = self.files("--", *always, **index)
            paths += self.files("--exclude-standard", "--", *unless_ignored, **index)
            self.run("update-index", "--add", "--remove", "-z", "--stdin", stdin=_z(paths), **index)
            self.run("commit", "--quiet", "--file=-", stdin=message, **index)

    def catch_up_index(self, commit: str) -> None:
        """Tell the user's index of the files that `commit` changed, or it would undo them."""
        show = ("diff-tree", "-r", "-z", "--root", "--name-only", "--no-commit-id", "--relative")
        if paths := self.run(*show, commit):
            from_stdin = ("--pathspec-from-file=-", "--pathspec-file-nul")
            self.run("reset", "--quiet", *from_stdin, stdin=paths, GIT_LITERAL_PATHSPECS="1")

    def tag(self, name: str, commit: str, message: str) -> None:
        """An annotated tag with the commit's own committer and time.

        So a clone that lacks the tag makes the very same one, and a fetch finds no clash.
        """
        about = self.run("log", "-1", "--no-show-signature", "--format=%cn%n%ce%n%cI", commit)
        keys = ("GIT_COMMITTER_NAME", "GIT_COMMITTER_EMAIL", "GIT_COMMITTER_DATE")
        tagger = dict(zip(keys, about.split("\n"), strict=False))
        self.run("tag", "--annotate", "--file=-", name, commit, stdin=message, **tagger)

    @cached_property
    def _private(self) -> Path:
        return Path(self.run("rev-parse", "--absolute-git-dir").rstrip("\n"))

    def _run(self, arguments: Sequence[str], stdin: str, environment: Mapping[str, str]) -> bytes:
        inherited = {key: value for key, value in os.environ.items() if key not in _HOOK_VARIABLES}
        try:
            done = subprocess.run(
                # Our files have LF line ends, which safecrlf refuses where autocrlf is on.
                ["git", "-c", "core.safecrlf=false", *arguments],
                cwd=self.folder,
                env={**inherited, **environment},
                input=stdin.encode(errors="surrogateescape"),
                capture_output=True,
            )
        except FileNotFoundError:
            raise SpacewrightError("git is not installed; versions are kept in git") from None
        if done.returncode:
            said = (done.stdout + done.stderr).decode(errors="replace").strip()
            raise GitError(f"`git {arguments[0]}` failed" + (f":\n{said}" if said else ""))
        return done.stdout


def _z(paths: Iterable[str]) -> str:
    return "".join(f"{path}\0" for path in paths)
