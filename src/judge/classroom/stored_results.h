#pragma once

#include "judge/classroom/gradebook.h"

// The forms in which the window keeps a class. Unknown fields are passed over, and absent ones take their defaults.
namespace reckoner::judge {

/// CBOR, since programs and their outputs need not be text.
std::string packResults(const ClassResults& results);
/// Nothing if the bytes are damaged, or are not the results of so many problems.
std::optional<ClassResults> unpackResults(std::string_view bytes, std::size_t problems);

/// JSON.
std::string packMarks(const Marks& marks);
std::optional<Marks> unpackMarks(std::string_view json);

} // namespace reckoner::judge
