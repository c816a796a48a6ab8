#!/usr/bin/env bash
# Gradescope copies this to /autograder. The results are written first, so they exist whatever becomes of the grader.
options=()
cd "$(dirname "$0")" || exit
mkdir -p results
echo '{"score": 0, "output": "The autograder stopped before it could test anything. Please tell your teacher."}' \
    >results/results.json
chmod 700 source results source/grader/loader
source/grader/loader --library-path "$PWD/source/grader" source/grader/reckon \
    grade source/assignment.yaml submission --results results/results.json --no-sandbox "${options[@]}" "$@"
exit 0
