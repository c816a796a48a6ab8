#pragma once

#include "engines/blackjack/analysis/chart.h"

#include <QString>

class QPagedPaintDevice;

namespace reckoner::ui {

/// As CSV, PNG or PDF if the name ends that way, else as SVG.
Result<void> saveChart(const blackjack::Chart& chart, const QString& path);

/// On one page, as large as fits. False if the device cannot be opened.
bool printChart(const blackjack::Chart& chart, QPagedPaintDevice& device);

} // namespace reckoner::ui
