#!/usr/bin/env python3
"""Times `reckon grade` on a class of the corpus's C and C++ programs, handed in as Canvas's zip of zips.

Every second program is right. The others take the corpus's faults in turn.
"""
import argparse
import contextlib
import ctypes
import io
import json
import os
import resource
import subprocess
import tempfile
import time
import zipfile
from pathlib import Path

PR_SET_CHILD_SUBREAPER = 36
ROOT = Path(__file__).resolve().parents[2]
CORPUS = ROOT / "tests/judge/corpus"
SOLUTIONS = ROOT / "resources/judge/solutions"
MODELS = {"vectors": ["vectors.c"], "check": ["attackers.c", "check_main.c"], "mate": ["attackers.c", "mate_main.c"]}


def programs(exercise: str) -> tuple[list[tuple[str, str]], list[tuple[str, str]]]:
    """The right and the wrong ones, each as an ending and a source."""
    right, wrong = [], []
    for section in (CORPUS / "variants.txt").read_text().split("\n@ ")[1:]:
        heading, *variants = section.split("\n= ")
        name, *file = heading.split()
        if name != exercise or heading.endswith(".py"):
            continue
        paths = [CORPUS / file[0]] if file else [SOLUTIONS / part for part in MODELS[name]]
        for variant in variants:
            title, *edits = variant.strip().split("\n")
            source = "".join(path.read_text() for path in paths)
            for old, new in zip(edits[::2], edits[1::2]):
                source = source.replace(old[2:], new[2:])
            (right if title.endswith(": accepted") else wrong).append((paths[0].suffix, source))
    return right, wrong


def write_class(path: Path, students: int, exercises: list[str]) -> None:
    pools = [programs(exercise) for exercise in exercises]
    with zipfile.ZipFile(path, "w") as download:
        for student in range(students):
            work = io.BytesIO()
            with zipfile.ZipFile(work, "w") as files:
                for problem, pool in enumerate(pools, 1):
                    choices = pool[(student + problem) % 2]
                    ending, source = choices[student // 2 % len(choices)]
                    files.writestr(f"p{problem}{ending}", f"{source}/* Student {student} */\n")
            download.writestr(f"student{student:03}_{student + 1}_900_work.zip", work.getvalue())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("reckon")
    parser.add_argument("students", type=int)
    parser.add_argument("--first-problem", action="store_true", help="hand in p1.c alone")
    arguments = parser.parse_args()
    # A sandbox that is ended leaves orphans, whose time counts only if this process adopts them.
    ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    with tempfile.TemporaryDirectory() as folder:
        download = Path(folder, "submissions.zip")
        write_class(download, arguments.students, list(MODELS)[: 1 if arguments.first_problem else None])
        start = time.monotonic()
        lines = subprocess.check_output([arguments.reckon, "grade", "vectors-and-chess", download, "--json"])
        seconds = time.monotonic() - start
    with contextlib.suppress(ChildProcessError):
        while True:
            os.wait()
    verdicts = [problem["verdict"] for line in lines.splitlines() for problem in json.loads(line)["problems"]]
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    print({verdict: verdicts.count(verdict) for verdict in sorted(set(verdicts))})
    print(f"{seconds:.1f} s on the clock, {usage.ru_utime + usage.ru_stime:.1f} s of CPU, {usage.ru_maxrss >> 10} MiB")


if __name__ == "__main__":
    main()
