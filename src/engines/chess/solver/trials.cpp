#include "engines/chess/solver/trials.h"

#include "engines/chess/solver/endings/endings.h"
#include "engines/common/parallel.h"

#include <numeric>

namespace reckoner::chess {

void solveTrials(const std::vector<Problem>& problems, const SolveOptions& options, const JobControl& control,
                 const std::function<void(std::size_t, const Solution&)>& onSolved) {
    constexpr int kGrowth = 8;
    SolveOptions each{.detail = Detail::Keys,
                      .memoryBytes = options.memoryBytes / options.threads,
                      .timeLimit = std::chrono::milliseconds(10),
                      .endings = options.endings != nullptr ? options.endings : std::make_shared<Endings>()};
    std::vector<std::size_t> open(problems.size());
    std::iota(open.begin(), open.end(), 0);
    std::size_t solved = 0;
    std::mutex inTurn;
    for (; !open.empty() && !control.stopRequested(); *each.timeLimit *= kGrowth) {
        std::vector<std::size_t> unfinished;
        parallelFor(open.size(), options.threads, [&](std::size_t place, unsigned /*worker*/) {
            if (control.stopRequested()) {
                return;
            }
            const Solution solution = solve(problems[open[place]], each, {control.stop});
            const std::scoped_lock lock(inTurn);
            if (solution.soundness != Soundness::Unknown) {
                onSolved(open[place], solution);
                control.report(static_cast<double>(++solved) / static_cast<double>(problems.size()));
            } else if (!solution.outOfMemory) {
                unfinished.push_back(open[place]);
            }
        });
        open = std::move(unfinished);
    }
}

} // namespace reckoner::chess
