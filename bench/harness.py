"""Times whole processes, turn and turn about, and prints the medians as rows of a Markdown table."""

import hashlib
import os
import statistics
import subprocess
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Optional, Sequence, Union

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build" / "release"

Word = Union[str, int, Path]


@dataclass
class Command:
    label: str
    words: Sequence[Word]
    stdin: Optional[Path] = None
    exit_code: int = 0
    #: For a baseline: semo must be at least this many times as fast. 0.5 means at most twice its time.
    speedup: Optional[float] = None
    #: For a baseline: whether it answers the same question, so that its output must equal semo's.
    same_answer: bool = True
    #: For a slow baseline: run it in no more rounds than this.
    most_rounds: int = 1_000_000
    #: For semo under --beside: it must give the first release's output, at least this many times as fast.
    over_release: Optional[float] = None

    def beating_release(self, speedup: float) -> "Command":
        return replace(self, over_release=speedup)


@dataclass
class Result:
    seconds: float
    mebibytes: float
    #: The output, or its digest if it is long.
    output: str


class WrongExit(SystemExit):
    def __init__(self, command: Command, exit_code: int, stderr: str) -> None:
        super().__init__(f"{[str(word) for word in command.words]} ended with {exit_code}: {stderr}")
        self.command = command
        self.exit_code = exit_code


def semo(*words: Word, label: str = "semo", stdin: Optional[Path] = None, exit_code: int = 0) -> Command:
    return Command(label, [BUILD / "semo", *words], stdin, exit_code)


def baseline_path(name: str) -> Path:
    """The program made from bench/baselines/NAME.cpp."""
    return BUILD / "bench" / name


def time_text(seconds: float) -> str:
    return f"{seconds * 1000:.3g} ms" if seconds < 0.9995 else f"{seconds:.3g} s"


def ratio_text(speedup: float) -> str:
    if speedup < 1:
        return f"{1 / speedup:.2f}× its time"
    return f"{speedup:.3g}× as fast" if speedup < 999 else f"{speedup:.0f}× as fast"


class Bench:
    def __init__(self, scratch: Path, only: str, other_build: Optional[Path]) -> None:
        #: A folder for inputs, removed after the suite.
        self.scratch = scratch
        self.only = only
        #: Another semo, such as a release. If set, it takes the place of the baselines.
        self.other_build = other_build
        self.missed: list[str] = []

    def wants(self, title: str) -> bool:
        return self.only in title

    def run(self, command: Command) -> Result:
        """Runs it once and prints nothing."""
        report, output = self.scratch / "stopwatch.txt", self.scratch / "stdout.txt"
        with open(command.stdin or os.devnull, "rb") as stdin, open(output, "wb") as stdout:
            words = [str(word) for word in (baseline_path("stopwatch"), report, *command.words)]
            done = subprocess.run(words, stdin=stdin, stdout=stdout, stderr=subprocess.PIPE, check=False)
        if done.returncode != command.exit_code:
            raise WrongExit(command, done.returncode, done.stderr.decode(errors="replace"))
        seconds, kibibytes = report.read_text().split()
        text = output.read_bytes()
        shown = text.decode(errors="replace").strip() if len(text) < 100_000 else hashlib.sha256(text).hexdigest()
        return Result(float(seconds), int(kibibytes) / 1024, shown)

    def medians(self, commands: Sequence[Command], rounds: int) -> list[Result]:
        runs: list[list[Result]] = [[] for _ in commands]
        for turn in range(rounds):
            for command, results in zip(commands, runs):
                if turn < command.most_rounds:
                    results.append(self.run(command))
        return [Result(statistics.median(each.seconds for each in results),
                       max(each.mebibytes for each in results), results[-1].output) for results in runs]

    def row(self, title: str, ours: Result, beside: str = "", ratio: str = "", goal: str = "",
            met: bool = True) -> None:
        if not met:
            self.missed.append(f"{title} (goal: {goal})")
        cells = [title, f"{time_text(ours.seconds)}, {ours.mebibytes:.0f} MiB", beside, ratio]
        print("| " + " | ".join(cells) + " |", flush=True)

    def compare_builds(self, title: str, ours: Command, rounds: int) -> None:
        words = [self.other_build or word if str(word) == str(BUILD / "semo") else word for word in ours.words]
        try:
            own, other = self.medians([ours, replace(ours, words=words)], rounds)
        except WrongExit as failure:
            # An older build may lack the option, or refuse the size.
            if failure.command is ours or ours.over_release:
                raise
            return self.row(title, self.medians([ours], rounds)[0], f"the other build: exit {failure.exit_code}")
        if ours.over_release and other.output != own.output:
            raise SystemExit(f"{title}: semo gives {own.output[:80]}, the other build {other.output[:80]}")
        speedup, goal = other.seconds / own.seconds, ours.over_release or 0
        self.row(title, own, f"the other build: {time_text(other.seconds)}, {other.mebibytes:.0f} MiB",
                 ratio_text(speedup), ratio_text(goal) if goal else "", speedup >= goal)

    def compare(self, title: str, ours: Command, baselines: Sequence[Command], rounds: int = 5) -> None:
        """One row a baseline. Stops the run if an answer differs."""
        if not self.wants(title):
            return
        if self.other_build:
            return self.compare_builds(title, ours, rounds)
        own, *others = self.medians([ours, *baselines], rounds)
        for baseline, other in zip(baselines, others):
            if baseline.same_answer and other.output != own.output:
                raise SystemExit(f"{title}: semo gives {own.output[:80]}, {baseline.label} {other.output[:80]}")
            speedup = other.seconds / own.seconds
            self.row(title, own, f"{baseline.label}: {time_text(other.seconds)}", ratio_text(speedup),
                     ratio_text(baseline.speedup) if baseline.speedup else "", speedup >= (baseline.speedup or 0))

    def measure(self, title: str, ours: Command, most_seconds: Optional[float] = None,
                most_mebibytes: Optional[float] = None, expect: str = "", rounds: int = 3) -> None:
        """One row without a baseline. Stops the run unless the output holds `expect`."""
        if not self.wants(title):
            return
        if self.other_build:
            return self.compare_builds(title, ours, rounds)
        [own] = self.medians([ours], rounds)
        if expect not in own.output:
            raise SystemExit(f"{title}: expected {expect}, got {own.output[:400]}")
        goals = [time_text(most_seconds)] if most_seconds else []
        goals += [f"{most_mebibytes:.0f} MiB"] if most_mebibytes else []
        met = own.seconds <= (most_seconds or own.seconds) and own.mebibytes <= (most_mebibytes or own.mebibytes)
        self.row(title, own, goal=", ".join(goals), met=met)

    def scale(self, title: str, small: Command, large: Command, rounds: int = 3,
              most_times: Optional[float] = None) -> None:
        """One row that sets ten times the input beside the input."""
        if not self.wants(title):
            return
        if self.other_build:
            return self.compare_builds(title, large, rounds)
        before, after = self.medians([small, large], rounds)
        time, memory = after.seconds / before.seconds, after.mebibytes / before.mebibytes
        self.row(title, after, f"a tenth of it: {time_text(before.seconds)}, {before.mebibytes:.0f} MiB",
                 f"{time:.1f}× the time, {memory:.1f}× the memory",
                 f"at most {most_times}× the time", time <= (most_times or time))
