#pragma once

#include "judge/exercises/exercise.h"

namespace reckoner::judge {

inline constexpr std::size_t kMostSamples = 100;
inline constexpr std::size_t kMostWrongPrograms = 30;

struct Sample {
    std::string name;
    std::string input;
};

/// What a teacher's folder holds. It has a pattern or a generator.
struct ExerciseFolder {
    Exercise::Description description = {};
    std::string pattern = {};
    std::optional<Submission> generator = {};
    std::vector<Sample> samples = {};
};

Result<ExerciseFolder> readExerciseFolder(const std::filesystem::path& folder);

/// Writes the statement, the model, the pattern and the samples to the description's folder, which must be new or
/// empty.
Result<void> writeExerciseFolder(const ExerciseFolder& contents);

/// Sets what exercise.yaml names. An error has its line.
Result<void> applyOptions(const std::string& yaml, Exercise::Description& description);

/// The words after "Hint:" in the first comment that begins so, on one line; or an empty string.
std::string hintInSource(std::string_view source);

} // namespace reckoner::judge
