"""arXiv ids in the forms that people paste, and their PDFs."""

import os
import re
import threading
import time
from pathlib import Path

from spacewright.errors import SourceError
from spacewright.files import cache_folder, write_atomically
from spacewright.papers.formats import MAX_PDF_BYTES

PREFIX = "arxiv:"
DEFAULT_URL = "https://export.arxiv.org"
CONNECT_SECONDS = 5
SLOW_REPLY_SECONDS = 60
DOWNLOAD_SECONDS = 300
# arXiv asks for one connection at a time, with three seconds between requests.
PAUSE_SECONDS = 3

_ID = r"(\d{4}\.\d{4,5}(?:v\d+)?|[a-z-]+(?:\.[a-z]{2})?/\d{7}(?:v\d+)?)"
_MARK = r"arxiv\s*[:.]\s*|(?:arxiv|alphaxiv)\.org/(?:abs|pdf|html)/|huggingface\.co/papers/"
_MENTION = re.compile(rf"(?:{_MARK}){_ID}", re.IGNORECASE)


class Unreachable(SourceError):
    """The host does not answer, which says nothing against the paper."""


def mentioned(text: str) -> str | None:
    """`arxiv:ID` for the first arXiv id, URL or DOI in `text`."""
    found = re.fullmatch(_ID, text) or _MENTION.search(text)
    return PREFIX + found[1] if found else None


def is_remote(spec: str) -> bool:
    return spec.lower().startswith((PREFIX, "http://", "https://", "doi:"))


class Arxiv:
    """Downloads into the cache. Once the host has proved unreachable it is not tried again."""

    def __init__(self) -> None:
        self._base = (os.environ.get("SPACEWRIGHT_ARXIV_URL") or DEFAULT_URL).rstrip("/")
        self._lock = threading.Lock()
        self._next_request = 0.0
        self._has_answered = False
        self.outage = ""

    def fetch(self, spec: str) -> Path:
        if not re.fullmatch(PREFIX + _ID, spec, re.IGNORECASE):
            raise SourceError(
                f"{spec} is no arXiv id such as arxiv:2205.13504, and only arXiv papers are "
                "downloaded; save the PDF and give its path"
            )
        number = spec[len(PREFIX) :]
        path = cache_folder() / "arxiv" / f"{number.replace('/', '_')}.pdf"
        with self._lock:
            if not path.exists():
                write_atomically(path, self._download(number))
        return path

    def _download(self, number: str) -> bytes:
        from http.client import HTTPException
        from urllib.error import HTTPError

        if not self.outage:
            time.sleep(max(0.0, self._next_request - time.monotonic()))
            try:
                return self._get(number)
            except HTTPError as error:
                if error.code in (400, 404, 410):
                    raise SourceError(f"arXiv has no paper {number}; check the id") from None
                self.outage = f"HTTP {error.code}"
            except (OSError, HTTPException, ValueError) as error:
                self.outage = str(getattr(error, "reason", error))
            finally:
                self._next_request = time.monotonic() + PAUSE_SECONDS
        raise Unreachable("arXiv could not be reached; build again when it can, or give a PDF")

    def _get(self, number: str) -> bytes:
        from urllib.request import Request, urlopen

        request = Request(f"{self._base}/pdf/{number}", headers={"User-Agent": "spacewright"})
        deadline = time.monotonic() + DOWNLOAD_SECONDS
        content = bytearray()
        patience = SLOW_REPLY_SECONDS if self._has_answered else CONNECT_SECONDS
        with urlopen(request, timeout=patience) as response:
            self._has_answered = True
            while chunk := response.read1(1 << 16):
                content += chunk
                if len(content) > MAX_PDF_BYTES or time.monotonic() > deadline:
                    raise SourceError(f"arXiv's {number} is too large or slow; give a local PDF")
        # Whatever is cached stays, so a captive portal's page or half a file must not get in.
        if not content.startswith(b"%PDF") or b"%%EOF" not in content[-2048:]:
            raise SourceError(f"arXiv sent no complete PDF for {number}; build again later")
        return bytes(content)
