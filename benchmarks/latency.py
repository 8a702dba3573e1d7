"""Wall time of `spacewright build` against a server with a fixed latency, as a ratio to the least
that the latency and the concurrency allow.

The command runs in its own process with an empty cache, so the time includes starting up. Summaries
and assignments can each be asked at once; every merge needs the one before it.
"""

import argparse
import math
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tests.llm_server import MODELS, LlmServer
from tests.transport.sorting import answer, write_papers


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--methods", type=int, default=100)
    parser.add_argument("--latency", type=float, default=1.0, help="seconds for each call")
    parser.add_argument("--concurrency", type=int, default=8)
    parser.add_argument("--wire", choices=list(MODELS), default="openai")
    options = parser.parse_args()

    with tempfile.TemporaryDirectory() as scratch, LlmServer(answer, options.latency) as server:
        field = write_papers(Path(scratch, "field"), options.methods)
        command = [sys.executable, "-c", "from spacewright.cli.app import main; main()", "build"]
        command += [field, *server.flags(options.wire), "--concurrency", str(options.concurrency)]
        environment = os.environ | {"SPACEWRIGHT_CACHE": str(Path(scratch, "cache"))}
        start = time.monotonic()
        build = subprocess.run(command, env=environment, capture_output=True, text=True)
        end = time.monotonic()
    if build.returncode:
        sys.exit(build.stderr)

    merges = sum("modules" in call.schema["properties"] for call in server.calls)
    summaries = sum("operations" in call.schema["properties"] for call in server.calls)
    assignments = len(server.calls) - summaries - merges
    rounds = merges + sum(math.ceil(n / options.concurrency) for n in (summaries, assignments))
    ideal = rounds * options.latency
    before = server.calls[0].arrived - start
    after = end - server.calls[-1].arrived - options.latency
    print(f"calls: {summaries} summaries, {merges} merges, {assignments} assignments")
    print(f"ideal: {ideal:.1f} s ({rounds} rounds of {options.latency:g} s)")
    print(f"wall:  {end - start:.1f} s; start-up {before:.1f} s, writing up {after:.1f} s")
    print(f"ratio: {(end - start) / ideal:.2f}")


if __name__ == "__main__":
    main()
