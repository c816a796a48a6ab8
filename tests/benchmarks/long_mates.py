#!/usr/bin/env python3
"""Counts the long mates that `reckon chess solve --first` finds at their stated length, beside Stockfish.

The list has a header, and then a tab-separated FEN and number of moves on each line. Each program gets one thread and
the same CPU time for each problem, not counting Stockfish's start-up, so other work on the machine matters little.
"""
import argparse
import json
import random
import re
import resource
import signal
import subprocess
from pathlib import Path


def cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def start(command: list[str], seconds: float) -> "subprocess.Popen[str]":
    """The process is ended once it has used that much CPU time."""

    def limit() -> None:
        signal.setitimer(signal.ITIMER_PROF, seconds)

    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, preexec_fn=limit)


def reckon_finds(reckon: str, fen: str, moves: int, seconds: float) -> bool:
    command = [reckon, "chess", "solve", "--first", "--json", "--threads", "1", "--stipulation", f"#{moves}"]
    output = start(command, seconds).communicate(fen)[0]
    return bool(output) and json.loads(output)["key"] is not None


def stockfish_finds(stockfish: str, fen: str, moves: int, seconds: float) -> bool:
    with start([stockfish], seconds) as engine:
        assert engine.stdin is not None and engine.stdout is not None
        engine.stdin.write(f"position fen {fen}\ngo mate {moves}\n")
        engine.stdin.flush()
        for line in engine.stdout:
            mate = re.search(r"score mate (\d+)", line)
            if mate is not None and int(mate[1]) <= moves:
                engine.kill()
                return True
    return False


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("problems", type=Path)
    parser.add_argument("--reckon", default="build/release/bin/reckon")
    parser.add_argument("--stockfish", default="/usr/games/stockfish", help="empty to leave it out")
    parser.add_argument("--count", type=int, default=100, help="how many problems to draw")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--seconds", type=float, default=1)
    arguments = parser.parse_args()
    rows = [line.split("\t") for line in arguments.problems.read_text().splitlines()[1:]]
    drawn = [(row[0], int(row[1])) for row in random.Random(arguments.seed).sample(rows, arguments.count)]

    found = sum(reckon_finds(arguments.reckon, fen, moves, arguments.seconds) for fen, moves in drawn)
    print(f"reckon: {found} of {len(drawn)}, in {cpu_seconds():.1f} s")
    if arguments.stockfish:
        before = cpu_seconds()
        subprocess.run([arguments.stockfish], input=b"isready\nquit\n", capture_output=True, check=True)
        seconds = arguments.seconds + cpu_seconds() - before
        found = sum(stockfish_finds(arguments.stockfish, fen, moves, seconds) for fen, moves in drawn)
        print(f"Stockfish: {found} of {len(drawn)}")


if __name__ == "__main__":
    main()
