title: Cards and coins
late: {percent_per_day: 0, days: 2}
problems:
  - {file: blackjack.c, exercise: blackjack, points: 60, ansi: true}
  - {file: makechange.c, exercise: makechange, points: 40, ansi: true}
