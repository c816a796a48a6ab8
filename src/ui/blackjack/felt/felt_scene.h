#pragma once

#include "models/blackjack/tableau.h"
#include "ui/blackjack/felt/felt_cloth.h"
#include "ui/blackjack/felt/felt_shoe.h"
#include "ui/common/theme.h"

namespace reckoner::ui {

/// Everything that the table shows at one moment.
struct FeltScene {
    static constexpr int kGlideMilliseconds = 220;

    FeltPrint print = {};
    models::Tableau tableau = {};
    /// Tells one round's cards and chips from another's.
    int serial = 0;
    FeltShoe shoe = {};
    /// In the middle of the table, for judging its tray.
    std::optional<FeltShoe> closeUp = {};
    bool showsTotals = true;
    /// In the corners, unless empty.
    QString bankroll = {};
    QString nextBet = {};
    /// Across the table, once the round is settled or in a drill.
    QString outcome = {};
    QString reason = {};
    Tone tone = Tone::Neutral;
};

} // namespace reckoner::ui
