"""Code to passages that hold only what runs. Nothing is ever imported, built or executed."""

from spacewright.papers.code.kinds import is_code_file
from spacewright.papers.code.read import fingerprint_code, read_code, read_code_text
from spacewright.papers.code.spec import normalize_code_spec

__all__ = ["fingerprint_code", "is_code_file", "normalize_code_spec", "read_code", "read_code_text"]
