"""Tests submission/ against source/tests.json, and rewrites results/results.json after every group."""

import contextlib
import json
import math
import os
import resource
import shutil
import signal
import subprocess
import tempfile
import time
from pathlib import Path
from typing import Any, Dict, List, NamedTuple, Optional, Tuple

from audit import audit_game

Json = Dict[str, Any]

NOBODY = 65534
MIB = 1 << 20
OUTPUT_BYTES = 8 * MIB
COMPILE_SECONDS = 30
# Gradescope's shortest time-out is ten minutes.
TOTAL_SECONDS = 540
TOO_SLOW = "It ran out of time."
BAD_STATUS = "It ended with exit status"


class Run(NamedTuple):
    output: str
    errors: str
    fault: str


def confine(seconds: float, file_bytes: int) -> None:
    resource.setrlimit(resource.RLIMIT_CPU, (math.ceil(seconds), math.ceil(seconds) + 1))
    resource.setrlimit(resource.RLIMIT_FSIZE, (file_bytes, file_bytes))
    resource.setrlimit(resource.RLIMIT_AS, (2048 * MIB, 2048 * MIB))
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    if os.getuid() == 0:
        os.setgroups([])
        os.setgid(NOBODY)
        os.setuid(NOBODY)
        resource.setrlimit(resource.RLIMIT_NPROC, (256, 256))


def describe(status: Optional[int]) -> str:
    if status is None or status == -signal.SIGXCPU:
        return TOO_SLOW
    if status == -signal.SIGXFSZ:
        return "It printed too much."
    if status < 0:
        return f"It crashed with signal {-status}."
    return f"{BAD_STATUS} {status} instead of 0." if status else ""


def run(command: List[str], text: str, seconds: float, folder: Path, file_bytes: int = OUTPUT_BYTES) -> Run:
    with tempfile.TemporaryFile() as given, tempfile.TemporaryFile() as output, tempfile.TemporaryFile() as errors:
        given.write(text.encode())
        given.seek(0)
        child = subprocess.Popen(
            command,
            stdin=given,
            stdout=output,
            stderr=errors,
            cwd=folder,
            env={"PATH": "/usr/local/bin:/usr/bin:/bin", "LANG": "C.UTF-8"},
            start_new_session=True,
            preexec_fn=lambda: confine(seconds, file_bytes),
        )
        status = None
        with contextlib.suppress(subprocess.TimeoutExpired):
            status = child.wait(2 * seconds + 1)
        with contextlib.suppress(ProcessLookupError):
            os.killpg(child.pid, signal.SIGKILL)
        child.wait()
        output.seek(0)
        errors.seek(0)
        return Run(output.read().decode(errors="replace"), errors.read(4096).decode(errors="replace"), describe(status))


def build(folder: Path) -> Tuple[List[str], str]:
    """The command that runs the submission (empty if there is none), and what the compiler said."""
    for file in Path("submission").rglob("*"):
        if file.is_file() and not file.is_symlink() and not file.name.startswith("."):
            shutil.copyfile(file, folder / file.name)
    if os.getuid() == 0:
        os.chown(folder, NOBODY, NOBODY)

    def named(*endings: str) -> List[str]:
        return sorted(f"./{file.name}" for file in folder.iterdir() if file.suffix in endings)

    c, cpp, scripts = named(".c"), named(".cpp", ".cc", ".cxx", ".c++", ".C"), named(".py")
    if c or cpp:
        compiler = ["c++", "-std=gnu++2a"] if cpp else ["cc", "-std=gnu17"]
        check, command = compiler + ["-O2", "-Wall", "-Wextra", "-o", "program"] + c + cpp + ["-lm"], ["./program"]
    elif len(scripts) == 1 or "./main.py" in scripts:
        script = scripts[0] if len(scripts) == 1 else "./main.py"
        check, command = ["python3", "-I", "-m", "py_compile", script], ["python3", script]
    else:
        return [], "Submit C or C++ source, one Python file, or several Python files with a main.py."
    result = run(check, "", COMPILE_SECONDS, folder, 64 * MIB)
    return [] if result.fault else command, result.errors


def tidy(text: str) -> str:
    return "\n".join(line.rstrip(" \t\r") for line in text.split("\n")).rstrip("\n") + "\n"


def shown(title: str, text: str) -> str:
    return f"\n\n{title}:\n{text[:1000]}{'...' if len(text) > 1000 else ''}" if text else ""


def fault_in(test: Json, result: Run, strict: bool) -> str:
    """What to tell the student, or an empty string when the test is passed."""
    if result.fault == TOO_SLOW and test["forgives_slowness"]:
        return ""
    output = result.output if strict else tidy(result.output)
    if test["expected"] is None:
        wrong = audit_game(test["input"], output, strict)
    elif output != test["expected"]:
        wrong = "Wrong answer." + shown("Expected", test["expected"]) + shown("Actual", result.output or "(nothing)")
    else:
        wrong = ""
    forgiven = test["forgives_exit_status"] and result.fault.startswith(BAD_STATUS)
    if not wrong and (forgiven or not result.fault or not test["needs_clean_end"]):
        return ""
    heading = f"Failed on {test['theme']}. {result.fault}".strip()
    return heading + shown("Input", test["input"]) + f"\n\n{wrong}".rstrip() + shown("Standard error", result.errors)


def first_fault(tests: List[Json], command: List[str], folder: Path, strict: bool, deadline: float) -> str:
    for test in tests:
        if time.monotonic() > deadline:
            return "The autograder ran out of time: the program is too slow."
        fault = fault_in(test, run(command, test["input"], test["seconds"], folder), strict)
        if fault:
            return fault
    return ""


def save(results: Json) -> None:
    draft = Path("results/draft.json")
    draft.write_text(json.dumps(results, indent=1))
    draft.replace("results/results.json")


def main() -> None:
    deadline = time.monotonic() + TOTAL_SECONDS
    plan = json.loads(Path("source/tests.json").read_text(encoding="utf-8"))
    for private in ("source", "results"):
        os.chmod(private, 0o700)
    points = round(100 / len(plan["groups"]), 4)
    entries: List[Json] = [
        {"name": f"{group['name']}: {group['summary']}", "score": 0, "max_score": points, "output": "Not run."}
        for group in plan["groups"]
    ]
    results: Json = {"score": 0, "output": "", "output_format": "text", "test_output_format": "text", "tests": entries}
    with tempfile.TemporaryDirectory() as name:
        command, results["output"] = build(Path(name))
        save(results)
        for entry, group in zip(entries, plan["groups"] if command else []):
            fault = first_fault(group["tests"], command, Path(name), plan["strict"], deadline)
            entry["score"] = 0 if fault else points
            entry["output"] = fault or f"Passed {len(group['tests'])} of {len(group['tests'])}."
            results["score"] = round(sum(each["score"] for each in entries), 1)
            save(results)


main()
