import random


def ask():
    while True:
        answer = input("HIT or STAND: ").strip().lower()
        if answer in ("h", "hit", "s", "stand"):
            return answer[0] == "h"


def play(money):
    deck = [2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10, 11] * 4
    cards = iter(random.sample(deck, 20))
    dealer = next(cards)
    print("Dealer has", dealer)
    player = next(cards) + next(cards)
    print("Player has", player)
    while player <= 21 and ask():
        player += next(cards)
        print("Player has", player)
    while player <= 21 and dealer < 17:
        dealer += next(cards)
        print("Dealer has", dealer)
    won = -5 if player > 21 or player < dealer <= 21 else 0 if player == dealer else 5
    print({5: "Player wins!", 0: "Tie!", -5: "Dealer wins!"}[won], f"(${money + won} total)")
    return money + won


if __name__ == "__main__":
    try:
        cash = int(input("How much money are you bringing: "))
        while cash >= 5:
            cash = play(cash)
        print("Not enough money for a $5 bet.")
    except EOFError:
        exit()
