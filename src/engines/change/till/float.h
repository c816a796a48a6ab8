#pragma once

#include "engines/change/money/pieces.h"
#include "engines/common/job_control.h"

namespace reckoner::change {

/// A drawer divided into the float, which stays for the next day's change, and the rest.
struct FloatSplit {
    Money wanted = 0;
    Pieces kept = {};
    Pieces banked = {};
};

/// Keeps some of every small piece, and banks the rest in as few pieces as it can. Where the float cannot be made
/// exactly, it is the least above it that can, or else the whole drawer. Once told to stop, the answer means nothing.
[[nodiscard]] FloatSplit leaveFloat(const Pieces& drawer, Money wanted, const JobControl& control = {});

} // namespace reckoner::change
