"""Which files are code, and which are passed over."""

import re
from pathlib import Path, PurePosixPath

PYTHON = (".py", ".ipynb")
SHELL = (".sh", ".bash", ".slurm", ".sbatch")
CONFIG = (".yaml", ".yml", ".json", ".toml")
ARCHIVE = (".whl", ".zip")
# Each suffix with LangChain's name for the language, where it has one.
OTHER_LANGUAGES = {
    ".c": "c",
    ".cc": "cpp",
    ".cpp": "cpp",
    ".cs": "csharp",
    ".cu": "cpp",
    ".go": "go",
    ".h": "cpp",
    ".hpp": "cpp",
    ".java": "java",
    ".jl": "",
    ".js": "js",
    ".kt": "kotlin",
    ".lua": "lua",
    ".m": "",
    ".r": "r",
    ".rs": "rust",
    ".scala": "scala",
    ".swift": "swift",
    ".ts": "ts",
}
CODE = (*PYTHON, *SHELL, *OTHER_LANGUAGES)

_SKIPPED_FOLDER = re.compile(
    r"\..*|__pycache__|__macosx|.*\.(dist|egg)-info|node_modules|site-packages|venv|_?vendor(ed)?"
    r"|third[-_]?party|tests?|testing|wandb|mlruns|lightning_logs|checkpoints?|outputs|results|logs"
)
_SKIPPED_FILE = re.compile(r"\..*|test_.*|.*_tests?\.\w+|conftest\.py|setup\.py|.*\.min\.js")
_SECRET = re.compile(
    r"secret|credential|passw(or)?d|api[-_]?keys?|(\b|_)(keys|token)\.|kaggle\.json"
)


def suffix(path: str) -> str:
    return PurePosixPath(path).suffix.lower()


def is_code_file(path: str | Path) -> bool:
    """Whether the name is that of a program, a notebook or an archive of code."""
    return Path(path).suffix.lower() in CODE + ARCHIVE


def is_skipped_folder(name: str) -> bool:
    return bool(_SKIPPED_FOLDER.fullmatch(name.lower()))


def is_wanted(path: str) -> bool:
    """Whether a path inside a source may be read: no data, tests, vendored code or secrets."""
    *folders, name = path.lower().split("/")
    return (
        name.endswith(CODE + CONFIG)
        and not (_SKIPPED_FILE.fullmatch(name) or _SECRET.search(name))
        and not any(map(is_skipped_folder, folders))
    )
