#include "judge/exercises/own/own_programs.h"

#include "engines/common/parallel.h"
#include "engines/common/text.h"

#include <fmt/format.h>

#include <atomic>

namespace reckoner::judge {
namespace {

constexpr std::size_t kMostBytesQuoted = 1500;
constexpr std::size_t kMostBytesOfRuns = 256 * kMebibyte;
constexpr Limits kGeneratorLimits{.processorSeconds = 5};

Result<std::string> outputOf(Result<Run> run, const Limits& limits, const Exercise& exercise,
                             const std::function<std::string()>& occasion) {
    if (!run) {
        return fail(run.error());
    }
    if (run->ending == Ending::Success) {
        return std::move(run->output);
    }
    const std::string_view errors = trim(run->errors);
    return faultOf(exercise, trim(fmt::format("{}\n{}\n{}", occasion(), describeEnding(run->ending, run->code, limits),
                                              visibleText(errors.substr(errors.rfind('\n') + 1), kMostBytesQuoted))));
}

} // namespace

tl::unexpected<Error> faultOf(const Exercise& exercise, std::string_view what) {
    return fail(fmt::format("the exercise {} is at fault: {}", quote(exercise.name()), what));
}

Result<Program> buildOwnProgram(const Exercise& exercise, std::string_view role, const Submission& source,
                                const Support& support, const Preparation& preparation) {
    auto program =
        buildProgram(source, preparation.sandbox, [&] { return preparation.stop.stop_requested(); }, support);
    if (program && !program->command) {
        return faultOf(exercise, fmt::format("{} does not compile.\n{}", role,
                                             visibleText(trim(program->compilerOutput), kMostBytesQuoted)));
    }
    return program;
}

Result<std::string> modelsAnswer(const Exercise& exercise, Runner& model, std::string_view input,
                                 const std::function<bool()>& abandon) {
    const Limits limits{.processorSeconds = exercise.timeLimit()};
    return outputOf(model.run(input, limits, abandon), limits, exercise,
                    [input] { return fmt::format("its model fails on this input:\n{}", trim(abridged(input))); });
}

Result<std::string> generatedInput(const Exercise& exercise, Runner& generator, std::uint64_t seed, std::uint64_t size,
                                   const std::function<bool()>& abandon) {
    return outputOf(generator.run("", kGeneratorLimits, abandon, {seed, size}), kGeneratorLimits, exercise,
                    [=] { return fmt::format("its generator fails with the seed {} and the size {}.", seed, size); });
}

Result<std::vector<std::string>> runMany(const Command& command, std::size_t count, const Preparation& preparation,
                                         const std::function<Result<std::string>(Runner&, std::size_t)>& run) {
    std::vector<Result<std::string>> results(count);
    std::atomic<std::size_t> next = 0;
    std::atomic<std::size_t> bytes = 0;
    std::atomic<bool> failed = false;
    parallelFor(std::min<std::size_t>(preparation.threads, count), preparation.threads, [&](std::size_t, unsigned) {
        Runner runner(preparation.sandbox, command);
        for (std::size_t index = 0; !failed && (index = next++) < count;) {
            Result<std::string>& result = results[index] = run(runner, index);
            if (result && (bytes += result->size()) > kMostBytesOfRuns) {
                result = fail(fmt::format("the exercise's tests, or their answers, come to over {} MiB",
                                          kMostBytesOfRuns / kMebibyte));
            }
            if (!result || preparation.stop.stop_requested()) {
                failed = true;
            }
        }
    });
    if (preparation.stop.stop_requested()) {
        return fail("judging was stopped");
    }
    std::vector<std::string> outputs;
    for (Result<std::string>& result : results) {
        if (!result) {
            return fail(result.error());
        }
        outputs.push_back(std::move(*result));
    }
    return outputs;
}

} // namespace reckoner::judge
