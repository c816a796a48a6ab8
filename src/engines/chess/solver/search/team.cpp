#include "engines/chess/solver/search/team.h"

#include "engines/common/parallel.h"

#include <mutex>
#include <utility>

namespace reckoner::chess::solver {
namespace {

/// Unwinds a worker whose task another has finished.
struct TaskOvertaken : std::exception {};

/// Of the memory limit, the table gets three quarters, the workers' caches an eighth and the program the rest.
constexpr std::size_t tableShare(std::size_t bytes) {
    return bytes / 4 * 3;
}

} // namespace

void Worker::checkIn() {
    if (team_.mustStop()) {
        throw SearchStopped();
    }
    if (taskDone_->load(std::memory_order_relaxed)) {
        throw TaskOvertaken();
    }
    if (lastNode_ && nodes_ > *lastNode_) {
        throw TurnEnded();
    }
    const std::uint64_t stores = team_.stores_ += std::exchange(newStores_, 0);
    if (table_.isCrowdedBy(stores)) {
        // Every other worker gets here within a few hundred positions, and lets go too.
        tableInUse_->unlock();
        team_.growTable();
        tableInUse_->lock();
    }
}

Team::Team(const SolveOptions& options, JobControl control)
    : control_(std::move(control)), options_(options), table_(tableShare(options.memoryBytes), options.threads > 1) {
    if (options.timeLimit) {
        deadline_ = std::chrono::steady_clock::now() +
                    std::chrono::duration_cast<std::chrono::steady_clock::duration>(*options.timeLimit);
    }
    const unsigned threads = std::clamp(options.threads, 1U, kMostThreads);
    bytesPerWorker_ = options.memoryBytes / 8 / threads;
    workers_.reserve(threads);
    for (unsigned index = 0; index < threads; ++index) {
        workers_.emplace_back(*this, table_, index);
    }
}

std::uint64_t Team::nodes() const {
    std::uint64_t total = 0;
    for (const Worker& worker : workers_) {
        total += worker.nodes_;
    }
    return total;
}

bool Team::mustStop() const {
    return control_.stopRequested() || (deadline_ && std::chrono::steady_clock::now() >= *deadline_);
}

void Team::growTable() {
    // A worker that comes second must not wait for the whole table: the first is by then using it again.
    const std::scoped_lock inTurn(growthMutex_);
    if (table_.isCrowdedBy(stores_)) {
        const std::unique_lock alone(tableMutex_);
        table_.grow([this] { return mustStop(); });
    }
}

void Team::run(std::size_t count, bool worthThreads, const Task& task) {
    if (mustStop()) {
        throw SearchStopped();
    }
    const auto progress = std::exchange(progress_, std::nullopt);
    const auto threads = static_cast<unsigned>(worthThreads ? workers_.size() : 1);
    parallel_ = threads > 1;
    std::vector<std::atomic<bool>> done(count);
    std::atomic<std::size_t> next = 0;
    std::atomic<std::size_t> finished = 0;

    const auto attempt = [&](std::size_t index, Worker& worker) {
        worker.taskDone_ = &done[index];
        worker.lastNode_.reset();
        try {
            if (!done[index] && task(index, worker, done[index]) && progress) {
                const auto [from, to] = *progress;
                control_.report(from + (to - from) * static_cast<double>(++finished) / static_cast<double>(count));
            }
        } catch (const TaskOvertaken&) {
            return;
        }
    };
    parallelFor(threads, threads, [&](std::size_t slot, unsigned /*thread*/) {
        Worker& worker = workers_[slot];
        std::shared_lock tableInUse(tableMutex_);
        worker.tableInUse_ = &tableInUse;
        for (std::size_t index = next++; index < count; index = next++) {
            attempt(index, worker);
        }
        for (std::size_t index = 0; index < count; ++index) {
            attempt(index, worker);
        }
    });
}

} // namespace reckoner::chess::solver
