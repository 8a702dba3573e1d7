import subprocess
import sys
import zipfile

import pytest

resource = pytest.importorskip("resource")

MEMORY, CPU_SECONDS = 1_000_000_000, 30
SPACE = "modules:\n- id: loss\n  choices: [mse, mae]\n"


def capped(folder, *arguments):
    def cap():
        resource.setrlimit(resource.RLIMIT_DATA, (MEMORY, MEMORY))
        resource.setrlimit(resource.RLIMIT_CPU, (CPU_SECONDS, CPU_SECONDS))

    command = [sys.executable, "-m", "spacewright", *arguments]
    return subprocess.run(command, cwd=folder, preexec_fn=cap, capture_output=True, text=True)


def aliases(folder):
    levels = [f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 10)}]" for n in range(1, 12)]
    (folder / "space.yaml").write_text("\n".join(["a0: &a0 x", *levels]))
    return "one.py", "aliases"


def nesting(folder):
    (folder / "space.yaml").write_text("modules: " + "[" * 100_000 + "]" * 100_000)
    return "one.py", "nest"


def huge_pdf(folder):
    with (folder / "huge.pdf").open("wb") as file:
        file.write(b"%PDF-1.7\n")
        file.truncate(2 * MEMORY)
    return "huge.pdf", "MB"


def inflating_archive(folder):
    with zipfile.ZipFile(
        folder / "code.zip", "w", zipfile.ZIP_DEFLATED, compresslevel=1
    ) as archive:
        for number in range(300):
            archive.writestr(f"part{number}.py", b"#" * 1_900_000)
    (folder / "table.csv").write_text("method,code\nbig,code.zip\n")
    return "table.csv", "over the limit"


@pytest.mark.parametrize("prepare", [aliases, nesting, huge_pdf, inflating_archive])
def test_input_past_a_limit_is_refused_under_caps_on_memory_and_time(tmp_path, prepare):
    (tmp_path / "space.yaml").write_text(SPACE)
    (tmp_path / "one.py").write_text("print(1)\n")
    source, cause = prepare(tmp_path)
    result = capped(tmp_path, "map", source, "--space", "space.yaml")
    assert result.returncode == 1
    assert cause in result.stderr and "Traceback" not in result.stderr
