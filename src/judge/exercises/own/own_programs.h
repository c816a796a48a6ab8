#pragma once

#include "judge/exercises/exercise.h"
#include "judge/run/program.h"

// Running the programs of a teacher's exercise. Whatever goes wrong in them is the exercise's fault, and is worded so.
namespace reckoner::judge {

tl::unexpected<Error> faultOf(const Exercise& exercise, std::string_view what);

/// `role` is "the model" or the like. The program that comes back has a command.
Result<Program> buildOwnProgram(const Exercise& exercise, std::string_view role, const Submission& source,
                                const Support& support, const Preparation& preparation);

Result<std::string> modelsAnswer(const Exercise& exercise, Runner& model, std::string_view input,
                                 const std::function<bool()>& abandon);

Result<std::string> generatedInput(const Exercise& exercise, Runner& generator, std::uint64_t seed, std::uint64_t size,
                                   const std::function<bool()>& abandon);

/// The results of `count` runs of one command, in order, or the first error among them.
Result<std::vector<std::string>> runMany(const Command& command, std::size_t count, const Preparation& preparation,
                                         const std::function<Result<std::string>(Runner&, std::size_t)>& run);

} // namespace reckoner::judge
