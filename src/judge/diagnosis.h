#pragma once

#include "judge/tester.h"

#include <stop_token>

namespace reckoner::judge {

/// Replaces the failure of `test` by the simplest one found that has the same verdict. The search is bounded in
/// runs and in time, and its result has always been seen to fail under the full limits.
Failure shrink(const Failure& failure, TestCase test, Tester& tester, const std::stop_token& stop);

/// Adds the reason for the right answer and, where the evidence supports one, a hint.
void annotate(Failure& failure, Tester& tester, const std::stop_token& stop);

} // namespace reckoner::judge
