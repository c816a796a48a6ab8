#pragma once

#include "models/change/change_practice.h"
#include "ui/common/printing.h"

namespace reckoner::ui {

/// Pages of sales, with the payment drawn and a box under each piece for how many to give; then the answers.
Printout changeWorksheet(const models::ChangeWorksheet& sheet);

} // namespace reckoner::ui
