#pragma once

#include <string>
#include <string_view>

// Forms of a name that are the same however it was typed: in any case, and without punctuation.
namespace reckoner::judge {

/// Its words in order of the alphabet, so that `Smith, Ann` is `Ann Smith`.
std::string wordsKey(std::string_view name);
/// `smithann`, as Canvas writes `Smith, Ann` in a file's name.
std::string runTogether(std::string_view name);

} // namespace reckoner::judge
