"""Holds a folder to the ICPC problem package format, version "legacy". Its programs run in this process, for speed."""
import contextlib
import io
import re
import runpy
import sys
from pathlib import Path

KEYS = "problem_format_version name uuid author source source_url license rights_owner limits validation keywords"


def run(program: Path, stdin: Path) -> "tuple[object, str]":
    sys.stdin = io.TextIOWrapper(io.BytesIO(stdin.read_bytes()))
    with contextlib.redirect_stdout(io.StringIO()) as output:
        try:
            runpy.run_path(str(program))
        except SystemExit as stop:
            return stop.code, output.getvalue()
    return 0, output.getvalue()


def verify(package: Path) -> None:
    for path in package.rglob("*"):
        assert re.fullmatch(r"[a-zA-Z0-9][a-zA-Z0-9_.-]{0,253}[a-zA-Z0-9]", path.name), path
        if path.is_file():
            text = path.read_bytes().decode()
            assert text.endswith("\n") and "\r" not in text and not text.startswith("\ufeff"), path
            assert path.suffix != ".py" or re.match("#!.*python3", text), path

    metadata = dict(re.findall(r"^(\w+): ?(.*)", (package / "problem.yaml").read_text(), re.MULTILINE))
    assert set(metadata) <= set(KEYS.split()), metadata
    assert metadata["validation"] == ("custom" if (package / "output_validators").exists() else "default")
    assert "\\problemname{" + metadata["name"] + "}" in (package / "problem_statement/problem.en.tex").read_text()

    [validator] = package.glob("input_validators/*")
    [solution] = package.glob("submissions/accepted/*")
    for group in ("sample", "secret"):
        inputs = sorted(package.glob(f"data/{group}/*.in"))
        assert inputs and len(list(package.glob(f"data/{group}/*"))) == 2 * len(inputs), group
        for path in inputs:
            assert run(validator, path)[0] == 42, path
            code, output = run(solution, path)
            assert code == 0 and sorted(output.split()) == sorted(path.with_suffix(".ans").read_text().split()), path


verify(Path(sys.argv[1]))
