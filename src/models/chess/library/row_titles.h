#pragma once

#include "engines/chess/formats/collection.h"

#include <QString>

namespace reckoner::models {

/// What most titles of a collection begin with, such as its composer or the name of a study.
std::string sharedLeadOf(const chess::Collection& collection);

/// The title without that lead, so that it begins with what differs. An entry with no title is called by its task.
QString rowTitle(const chess::Entry& entry, std::string_view sharedLead);

} // namespace reckoner::models
