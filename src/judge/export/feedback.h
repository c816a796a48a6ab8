#pragma once

#include "judge/archive/zip.h"
#include "judge/classroom/gradebook.h"

namespace reckoner::judge {

/// A web page for one student that needs no other file: their points, the teacher's comments, the picture of each
/// failure and their code with its findings. It says nothing of anyone else.
std::string feedbackPage(const Gradebook& book, std::size_t row);

/// Everyone's page, under names that differ on any file system.
std::vector<ArchiveFile> feedbackPages(const Gradebook& book);

} // namespace reckoner::judge
