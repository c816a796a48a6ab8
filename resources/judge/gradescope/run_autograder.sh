#!/usr/bin/env bash
# Gradescope copies this to /autograder. The results are written first, so they exist whatever becomes of the grader.
cd "$(dirname "$0")" || exit
mkdir -p results
echo '{"score": 0, "output": "The autograder stopped before it could test anything. Please tell your teacher."}' \
    >results/results.json
python3 -B source/grade.py
exit 0
