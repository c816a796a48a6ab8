#pragma once

#include "models/blackjack/tableau.h"
#include "ui/blackjack/felt/felt_cloth.h"
#include "ui/common/theme.h"

namespace reckoner::ui {

/// Everything that the table shows at one moment.
struct FeltScene {
    FeltPrint print;
    models::Tableau tableau;
    /// Tells one round's cards and chips from another's.
    int serial = 0;
    /// Under the shoe.
    QString shoeNote;
    /// Across the table once the round is settled.
    QString outcome;
    QString reason;
    Tone tone = Tone::Neutral;
};

} // namespace reckoner::ui
