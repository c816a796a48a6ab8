title: Week 4
late: {percent_per_day: 20, days: 1}
problems:
  - {file: coins.c, exercise: change, points: 8}
  - {file: dot.c, exercise: vectors, points: 2, extra: true}
