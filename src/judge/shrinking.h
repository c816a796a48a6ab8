#pragma once

#include "judge/tester.h"

#include <chrono>
#include <stop_token>

namespace reckoner::judge {

struct ShrinkBudget {
    std::size_t inputs = 1500;
    std::chrono::seconds time{3};
};

/// Replaces the failure of `test` by the simplest one found that has the same verdict. The result has always been
/// seen to fail under the full limits.
Failure shrink(const Failure& failure, TestCase test, Tester& tester, const std::stop_token& stop,
               const ShrinkBudget& budget = {});

/// The size from which a program fails, whatever the values.
struct Threshold {
    InputSize size;
    TestCase test; ///< The failing test, cut to that size.
};

/// Found by halving, and then tried on other tests. Nothing if `fails` on small inputs too, or by their values.
std::optional<Threshold> findThreshold(const TestCase& test, const Suite& suite,
                                       const std::function<bool(const TestCase&)>& fails);

} // namespace reckoner::judge
