#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>

namespace reckoner::chess {

class Endings;

enum class Detail : std::uint8_t {
    Keys, ///< Soundness, and the keys or the number of solutions.
    Full, ///< Also variations, tries and set play, which take several times as long.
};

inline constexpr std::size_t kMegabyte = std::size_t{1} << 20U;

struct SolveOptions {
    Detail detail = Detail::Full;
    /// Short problems use one thread whatever this says.
    unsigned threads = 1;
    /// A ceiling: memory is taken only as the search needs it. Less makes long problems slower, never wrong.
    std::size_t memoryBytes = 256 * kMegabyte;
    std::optional<std::chrono::duration<double>> timeLimit = {};
    /// The tree grows level by level until it has about this many moves.
    std::size_t mostListedMoves = 5000;
    /// Keeps the tables of endings from one search to the next. Without it each search computes its own.
    std::shared_ptr<Endings> endings = {};
    /// False leaves only the plain search, which the tests hold the fast paths against.
    bool fastPaths = true;
};

} // namespace reckoner::chess
