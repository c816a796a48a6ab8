#pragma once

#include "engines/chess/game/entry.h"

#include <QJsonObject>

namespace reckoner::models {

/// What is on the board: a position or a game, and how far into its moves the board is. Undo restores all of it.
struct BoardState {
    chess::Entry entry;
    std::size_t ply = 0;

    chess::Setup setup() const { return entry.setupAfter(ply); }

    /// A pass at the start.
    chess::Move lastMove() const { return ply == 0 ? chess::Move{} : entry.game.mainLine()[ply - 1]; }

    QJsonObject toJson() const;
    /// With no readable position, a sample mate. Of the moves, those before the first illegal one are kept.
    static BoardState fromJson(const QJsonObject& document);

    bool operator==(const BoardState&) const = default;
};

} // namespace reckoner::models
