"""Audits a blackjack transcript by the classroom rules. Reckoner's own tests hold this against its engine."""

import re
from collections import Counter
from typing import Dict, List

BET = 5
PROMPT = "HIT or STAND: "
FEWEST_ROUNDS_FOR_ODDS = 5000
MOST_CHI_SQUARE = 160
SURELY_MISSING = 40
REAL_DECK = {card: (4 if card == 10 else 1) / 13 for card in range(2, 12)}
EQUAL_ODDS = {card: 0.1 for card in range(2, 12)}


class Fault(Exception):
    pass


class EndOfInput(Exception):
    pass


class Game:
    def __init__(self, answers: List[str], output: str) -> None:
        self.answers = iter(answers)
        self.output = output
        self.at = 0
        self.round_start = 0
        self.draws: Dict[str, List[int]] = {"first cards": [], "two-card hands": [], "hits": [], "dealer's draws": []}

    def fault(self, wanted: str) -> Fault:
        line = self.output[self.at : self.at + 200].split("\n")[0]
        return Fault(f"{self.output[self.round_start:self.at]}{line}\n\nThat line should have been: {wanted.strip()}")

    def expect(self, text: str) -> None:
        if not self.output.startswith(text, self.at):
            raise self.fault(text)
        self.at += len(text)

    def draw(self, who: str, total: int, kind: str, cards: int = 1) -> int:
        low, high = total + 2 * cards, total + 11 * cards
        match = re.compile(who + " has ([1-9][0-9]?)\n").match(self.output, self.at)
        if not match or not low <= int(match.group(1)) <= high:
            raise self.fault(f"{who} has N, with N from {low} to {high}")
        self.at = match.end()
        self.draws[kind].append(int(match.group(1)) - total)
        return int(match.group(1))

    def hits(self) -> bool:
        for answer in self.answers:
            self.expect(PROMPT)
            if answer.lower() in ("hit", "h", "stand", "s"):
                return answer.lower().startswith("h")
        self.expect(PROMPT.strip())
        raise EndOfInput

    def play_round(self, money: int) -> int:
        self.round_start = self.at
        dealer = self.draw("Dealer", 0, "first cards")
        player = self.draw("Player", 0, "two-card hands", 2)
        while player <= 21 and self.hits():
            player = self.draw("Player", player, "hits")
        while player <= 21 and dealer <= 16:
            dealer = self.draw("Dealer", dealer, "dealer's draws")
        if player > 21 or player < dealer <= 21:
            ending, money = "Dealer wins!", money - BET
        elif player == dealer:
            ending = "Tie!"
        else:
            ending, money = "Player wins!", money + BET
        self.expect(f"{ending} (${money} total)\n")
        return money

    def play(self, strict: bool) -> None:
        money = int(next(self.answers))
        self.expect("How much money are you bringing:" + (" " if strict or money >= BET else ""))
        while money >= BET:
            money = self.play_round(money)
        if not strict and not re.search(f" has -?[0-9]+$|{PROMPT.strip()}", self.output[self.at :], re.MULTILINE):
            return  # Any farewell will do that is not more of the game.
        self.expect("Not enough money for a $5 bet.\n")
        if self.at < len(self.output):
            raise self.fault("nothing: the game is over")


def fits(draws: List[int], odds: Dict[int, float], two_cards: bool) -> bool:
    if two_cards:
        odds = {total: sum(odds[card] * odds.get(total - card, 0) for card in odds) for total in range(4, 23)}
    seen = Counter(draws)
    expected = {points: chance * len(draws) for points, chance in odds.items()}
    if any(seen[points] == 0 and count > SURELY_MISSING for points, count in expected.items()):
        return False
    return sum((seen[points] - count) ** 2 / count for points, count in expected.items()) <= MOST_CHI_SQUARE


def audit_game(given: str, output: str, strict: bool) -> str:
    """What is wrong with the game, or an empty string."""
    game = Game(given.split(), output)
    try:
        game.play(strict)
    except Fault as fault:
        return str(fault)
    except EndOfInput:
        pass
    if len(game.draws["first cards"]) >= FEWEST_ROUNDS_FOR_ODDS:
        for kind, draws in game.draws.items():
            if not any(fits(draws, odds, kind == "two-card hands") for odds in (REAL_DECK, EQUAL_ODDS)):
                return f"The {kind} have neither a real deck's odds nor equal odds: {sorted(Counter(draws).items())}"
    return ""
