#pragma once

#include "engines/blackjack/counting/indices.h"
#include "ui/common/printing.h"

#include <QString>

namespace reckoner::ui {

/// As CSV, PNG or PDF if the name ends that way, else as SVG.
Result<void> saveChart(const blackjack::Chart& chart, const blackjack::Indices& indices, const QString& path);

Printout chartPrintout(const blackjack::Chart& chart, const blackjack::Indices& indices);

} // namespace reckoner::ui
