title: Vectors and chess
late: {percent_per_day: 20, days: 1}
problems:
  - {file: p1.c, exercise: vectors, points: 1}
  - {file: p2.c, exercise: check, points: 7}
  - {file: p3.c, exercise: mate, points: 3, extra: true}
