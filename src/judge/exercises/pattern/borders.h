#pragma once

#include "engines/common/random.h"
#include "judge/exercises/pattern/pattern.h"

#include <functional>
#include <map>

namespace reckoner::judge::pattern {

/// Inputs, each with the right output.
using Answers = std::map<std::string, std::string, std::less<>>;
/// Adds these inputs to the answers that the search was given.
using AnswerFinder = std::function<Result<void>(const std::vector<std::string>&)>;

/// At most `count` new inputs, each a small change away from one that has a rare answer, or whose answer such a change
/// has already turned. That leads to cases which chance would miss, such as 29 February 1900.
Result<std::vector<std::string>> searchBorders(const Pattern& pattern, std::size_t count,
                                               const std::vector<std::int64_t>& notable, const Answers& answers,
                                               const AnswerFinder& findAnswers, Random& random);

} // namespace reckoner::judge::pattern
