#pragma once

#include "engines/common/error.h"

#include <string>
#include <string_view>
#include <vector>

// A game whose cards the Judge has chosen. Its input is a line of cards for the deck, the money, and the answers.
namespace reckoner::judge::scripted {

inline constexpr int kBet = 5;
inline constexpr int kAce = 11;
inline constexpr int kBest = 21;
inline constexpr int kDealerStands = 17;

/// How a program wants to be spoken to.
struct Manner {
    std::string_view hit = "HIT";
    std::string_view stand = "STAND";
    std::size_t dealersPlace = 0; ///< Among the first three cards.
    std::string_view again = {};  ///< The answer to a question between rounds, if it asks one.
    std::string_view start = {};  ///< The same before the first round.
    bool choosesAces = false;     ///< It asks what an ace is to count, and so is dealt none.
    bool lastsOneRound = false;   ///< It gets through one round but not two.
};

struct Script {
    std::vector<int> cards;
    int money = 0;
    std::vector<std::string> answers;

    static Result<Script> read(std::string_view input);
    std::string input() const;
};

/// A common mistake in the rules.
enum class Slip {
    None,
    StandsOn16,
    Hits17,
    DrawsOnce,
    StopsWhenAhead,
    DrawsWhileBehind,
    TieWins,
    TieLoses,
    PlayerBustAt21,
    DealerBustAt21,
    DealerNeverBust,
    BothBustWins,
    BothBustTies,
    BustIsFree,
    ForgetsMoney
};

/// One way of playing. Without a slip, the homework sheet allows it.
struct House {
    enum class Aces { Eleven, OneWhenNeeded, OneWhenDrawn, OneWhenHit, OneWhenDealt };

    Aces playersAces = Aces::Eleven;
    Aces dealersAces = Aces::Eleven;
    bool asksAtDealt21 = true;
    bool asksAtDrawn21 = true;
    bool dealerPlaysAfterBust = false;
    bool asksAtDealt22 = false; ///< Once, though the round is lost whatever the answer.
    Slip slip = Slip::None;
};

/// The plainest comes first.
const std::vector<House>& houses();

/// A number that a right program prints between two draws.
struct Showing {
    int number = 0;
    std::size_t afterDraw = 0;
    std::size_t beforeDraw = std::string::npos;
    std::string sentence = {};
    bool isUnchangedMoney = false; ///< It need not be shown, as long as no other sum is.
};

/// What a right program does with a script.
struct Course {
    std::vector<std::size_t> linesRead; ///< At each draw, the one that finds the deck empty included.
    std::vector<std::string> story;     ///< What happens after each number of lines has been read.
    std::vector<Showing> showings;
    std::vector<std::size_t> roundStarts; ///< As draws.
    bool isOver = false;                  ///< It ends after a whole round, with no further draw.
};

Course play(const Script& script, const Manner& manner, const House& house);

} // namespace reckoner::judge::scripted
