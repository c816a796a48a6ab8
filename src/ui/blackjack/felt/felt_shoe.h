#pragma once

#include "ui/blackjack/felt/felt_geometry.h"

#include <QStringList>

#include <optional>

class QPainter;

namespace reckoner::ui {

/// The shoe and the discard tray, in cards.
struct FeltShoe {
    /// 0 for an endless shoe, which is always full and has no tray.
    int size = 0;
    int left = 0;
    int discards = 0;
    /// None when there is no cut card.
    std::optional<int> behindCutCard = {};
    /// Under the shoe.
    QStringList notes = {};

    bool isCutCardOut() const { return behindCutCard && left <= *behindCutCard; }
};

void paintShoeAndTray(QPainter& painter, const FeltGeometry& geometry, const FeltShoe& shoe);
/// The tray alone, large, in the middle of the table.
void paintTrayCloseUp(QPainter& painter, const FeltGeometry& geometry, const FeltShoe& shoe);

} // namespace reckoner::ui
