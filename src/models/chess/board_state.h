#pragma once

#include "engines/chess/game/entry.h"

#include <QJsonObject>

namespace reckoner::models {

/// What is on the board: a position or a game, and how far into its moves the board is. Undo restores all of it.
struct BoardState {
    chess::Entry entry;
    std::size_t ply = 0;

    chess::Setup setup() const { return entry.setupAfter(ply); }

    bool operator==(const BoardState&) const = default;
};

QJsonObject toJson(const BoardState& state);

/// Nothing if there is no readable position. Of the moves, those before the first illegal one are kept.
std::optional<BoardState> boardStateFrom(const QJsonObject& document);

} // namespace reckoner::models
