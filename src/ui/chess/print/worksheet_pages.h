#pragma once

#include "models/chess/print/worksheet_model.h"
#include "ui/common/printing.h"

namespace reckoner::ui {

/// Numbered diagrams in black and white. Each pupil's sheet begins on a page of its own.
Printout worksheetPages(const QString& title, std::vector<chess::Sheet> sheets, const models::WorksheetStyle& style);

/// The answers under the same numbers, sheet after sheet.
Printout answerKeyPages(const QString& title, const std::vector<chess::Sheet>& sheets,
                        const models::WorksheetStyle& style);

} // namespace reckoner::ui
