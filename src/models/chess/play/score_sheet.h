#pragma once

#include "engines/chess/game/entry.h"

#include <QList>
#include <QString>

namespace reckoner::models {

/// A move with its number and glyphs, or a comment on it.
struct SheetWord {
    QString text = {};
    chess::GameTree::Node node = chess::GameTree::kRoot;
    bool isComment = false;
};

struct SheetParagraph {
    /// 0 for the main line, 1 for its variations, and so on.
    int depth = 0;
    QList<SheetWord> words = {};
};

/// A game as a book sets it: each variation in a paragraph of its own, under the move that it replaces.
QList<SheetParagraph> scoreSheetOf(const chess::Entry& entry);

} // namespace reckoner::models
