"""Wheels and git revisions, fetched once into the cache as archives that are never unpacked."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from filelock import FileLock

from spacewright.errors import SourceError
from spacewright.files import cache_folder
from spacewright.papers.code.spec import Spec, without_password
from spacewright.schemas.base import digest

FETCH_SECONDS = 600
_QUIET_AND_SAFE = {
    "GIT_ALLOW_PROTOCOL": "https:http:ssh:git:file",
    "GIT_TERMINAL_PROMPT": "0",
    "GIT_HTTP_LOW_SPEED_LIMIT": "1",
    "GIT_HTTP_LOW_SPEED_TIME": "30",
}


def fetch(spec: Spec) -> Path:
    """The archive of a remote source. Of several processes, one fetches and the rest wait."""
    folder = cache_folder() / "code"
    archive = folder / f"{digest(spec.kind, spec.place, spec.version)}.zip"
    if archive.exists():
        return archive
    folder.mkdir(parents=True, exist_ok=True)
    with FileLock(archive.with_suffix(".lock")):
        if not archive.exists():
            with tempfile.TemporaryDirectory(dir=folder, ignore_cleanup_errors=True) as scratch:
                download = _wheel if spec.kind == "pypi" else _revision
                download(spec, Path(scratch).resolve()).replace(archive)
    return archive


def _wheel(spec: Spec, scratch: Path) -> Path:
    release = f"{spec.place}=={spec.version}"
    # Wheels only: to download an sdist, pip would run its build script.
    options = ["--no-deps", "--only-binary=:all:", "--ignore-requires-python", "--no-input"]
    patience = ["--retries=1", "--timeout=30", "--disable-pip-version-check"]
    command = [sys.executable, "-m", "pip", "download", *options, *patience, release]
    if cause := _run(command, scratch):
        raise SourceError(
            f"pip found no wheel of {release} ({cause}); check the name, the version and pip's "
            "index, or give the code as a git URL"
        )
    return next(scratch.glob("*.whl"))


def _revision(spec: Spec, scratch: Path) -> Path:
    def git(*arguments: str) -> str:
        return _run(["git", "--git-dir=.", *arguments], scratch)

    git("init", "--bare", "--template=")
    # The repository's own attributes could hide files from the archive, or call a filter.
    (scratch / "info").mkdir(exist_ok=True)
    (scratch / "info" / "attributes").write_bytes(b"* -export-ignore -export-subst -filter\n")
    revision = "FETCH_HEAD"
    cause = git("fetch", "--depth=1", "--", spec.place, spec.version or "HEAD")
    if cause and spec.version:
        # A server resolves no abbreviated hash, so that takes the whole history.
        revision = spec.version
        cause = git("fetch", "--tags", "--", spec.place, "+refs/heads/*:refs/heads/*")
    if cause := cause or git("archive", "-1", "--output=code.zip", revision):
        raise SourceError(
            f"git cannot fetch {without_password(spec.place)} ({cause}); check the URL and the "
            "revision, or clone it yourself and give the folder"
        )
    return scratch / "code.zip"


def _run(command: list[str], folder: Path) -> str:
    """Why the command failed, or nothing."""
    try:
        done = subprocess.run(
            command,
            cwd=folder,
            env=os.environ | _QUIET_AND_SAFE,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=FETCH_SECONDS,
        )
    except FileNotFoundError:
        return f"{command[0]} is not installed"
    except subprocess.TimeoutExpired:
        return f"no end after {FETCH_SECONDS} seconds"
    if not done.returncode:
        return ""
    lines = done.stderr.strip().splitlines() or ["no reason given"]
    fatal = [line for line in lines if line.startswith("fatal:")]
    return without_password(fatal[0] if fatal else lines[-1])
