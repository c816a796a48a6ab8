#!/usr/bin/env python3
"""Time to the first window, memory and idle CPU of each program, taken in turns on one X display.

usage: xvfb-run tests/benchmarks/startup.py build/release/bin/reckoner /usr/games/chessx
"""
import os
import re
import shlex
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

RUNS = 5
SETTLE_SECONDS = 1.0
IDLE_SECONDS = 1.0


def cpu_milliseconds(pid):
    return sum(int(path.read_text().split()[0]) for path in Path(f"/proc/{pid}/task").glob("*/schedstat")) / 1e6


def resident_megabytes(pid):
    return int(re.search(r"VmRSS:\s*(\d+)", Path(f"/proc/{pid}/status").read_text()).group(1)) / 1024


def measure(command, home):
    environment = {**os.environ, "HOME": home, "XDG_RUNTIME_DIR": home,
                   "XDG_DATA_HOME": f"{home}/data", "XDG_CONFIG_HOME": f"{home}/config"}
    events = ["timeout", "30", "stdbuf", "-oL", "xev", "-root", "-event", "substructure"]
    with subprocess.Popen(events, stdout=subprocess.PIPE, text=True) as watcher:
        time.sleep(0.3)
        start = time.perf_counter()
        with subprocess.Popen(shlex.split(command), env=environment, stderr=subprocess.DEVNULL,
                              stdout=subprocess.DEVNULL) as program:
            try:
                if not any(line.startswith("MapNotify") for line in watcher.stdout):
                    sys.exit(f"{command} showed no window")
                shown = (time.perf_counter() - start) * 1000
                time.sleep(SETTLE_SECONDS)
                settled = cpu_milliseconds(program.pid)
                time.sleep(IDLE_SECONDS)
                return shown, settled, resident_megabytes(program.pid), cpu_milliseconds(program.pid) - settled
            finally:
                program.kill()
                watcher.terminate()


def main(commands):
    if not commands:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as scratch:
        # The first round only warms the file cache and lets each program create its settings.
        homes = [tempfile.mkdtemp(dir=scratch) for _ in commands]
        rounds = [list(map(measure, commands, homes)) for _ in range(RUNS + 1)][1:]
    print(f"Medians of {RUNS}:\n{'window ms':>10}{'CPU ms':>10}{'MiB':>10}{'idle ms/s':>10}")
    for command, runs in zip(commands, zip(*rounds)):
        print("".join(f"{statistics.median(column):10.1f}" for column in zip(*runs)), "", command)


if __name__ == "__main__":
    main(sys.argv[1:])
