#pragma once

#include "judge/tester.h"

namespace reckoner::judge {

/// The share of the points that a program's results earn, from 0 to 1.
///
/// A failed group is sampled, to tell a rare fault from a common one. What printing the commonest answer every time
/// would pass is worth nothing. Three tenths are kept for groups passed in full, since a real fault may show in one
/// test of a thousand. With `triesAll`, groups that were not run are sampled too; otherwise they count as failed.
Result<double> creditEarned(const std::vector<GroupResult>& results, Tester& tester, bool triesAll,
                            const std::function<bool()>& abandon);

} // namespace reckoner::judge
