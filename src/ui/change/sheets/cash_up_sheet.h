#pragma once

#include "engines/change/till/cash_up.h"
#include "ui/common/printing.h"

#include <QDateTime>

namespace reckoner::ui {

/// One page: the count and the records on the left, the float and the banking on the right, and a line to sign.
Printout cashUpSheet(const change::CoinSet& set, const change::CashUp& cashUp, const QDateTime& when);

} // namespace reckoner::ui
