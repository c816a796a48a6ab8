#pragma once

#include "engines/chess/formats/reader.h"
#include "engines/chess/notation/fen.h"

#include <QStringList>

namespace reckoner::chess {

/// For each entry its warnings, then its final FEN or its error; all joined by " | ".
inline QString digest(std::string_view bytes) {
    const Result<std::vector<Entry>> entries = readEntries(bytes);
    if (!entries) {
        return QString::fromStdString("refused: " + describe(entries.error()));
    }
    QStringList parts;
    for (const Entry& entry : *entries) {
        for (const Error& warning : entry.warnings) {
            parts << QString::fromStdString("warning: " + describe(warning));
        }
        parts << QString::fromStdString(entry.error ? describe(*entry.error) : toFen(entry.finalSetup()));
    }
    return parts.join(" | ");
}

inline QString digest(const QString& text) {
    return digest(std::string_view(text.toStdString()));
}

} // namespace reckoner::chess
