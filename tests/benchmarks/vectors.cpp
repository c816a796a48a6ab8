#include "engines/common/random.h"
#include "engines/vectors/calculator/calculator.h"

#include <benchmark/benchmark.h>
#include <fcntl.h>
#include <filesystem>
#include <fstream>
#include <optional>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace reckoner {
namespace {

enum class Form { Exercise, Columns, Rows, DecimalColumns, UnrelatedFractions };

/// Entries span the whole range of a 32-bit integer. The fractions are 1/2, 1/3 and so on, in columns.
void writeVectors(const std::filesystem::path& path, Form form, std::int64_t length) {
    std::ofstream file(path);
    Random random(1);
    if (form == Form::Exercise) {
        file << length << '\n';
    }
    const std::int64_t width = form == Form::Exercise || form == Form::Rows ? length : 2;
    for (std::int64_t cell = 1; cell <= 2 * length; ++cell) {
        const std::int64_t entry = random.between(INT32_MIN, INT32_MAX);
        if (form == Form::DecimalColumns) {
            file << entry / 10'000 << '.' << std::abs(entry % 10'000);
        } else if (form == Form::UnrelatedFractions) {
            file << "1/" << cell / 2 + 2;
        } else {
            file << entry;
        }
        file << (cell % width == 0 ? '\n' : (form == Form::Exercise ? ' ' : ','));
    }
}

std::optional<rusage> runReckon(Form form, const char* path) {
    const pid_t child = fork();
    if (child == 0) {
        dup2(open("/dev/null", O_WRONLY), STDOUT_FILENO);
        const char* program = RECKONER_BIN_DIR "/reckon";
        form == Form::Exercise ? execl(program, "reckon", "vectors", path, nullptr)
                               : execl(program, "reckon", "vectors", "--json", "--table", path, nullptr);
        _exit(1);
    }
    int status = 1;
    rusage usage{};
    return wait4(child, &status, 0, &usage) == child && status == 0 ? std::optional(usage) : std::nullopt;
}

/// The time is the whole program's, user and system, from start to exit.
void reckonVectors(benchmark::State& state, Form form) {
    const auto path = std::filesystem::temp_directory_path() / ("reckoner-vectors-" + std::to_string(getpid()));
    writeVectors(path, form, state.range(0));
    const auto seconds = [](timeval time) {
        return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
    };
    for ([[maybe_unused]] auto round : state) {
        const std::optional<rusage> usage = runReckon(form, path.c_str());
        if (!usage) {
            state.SkipWithError("reckon failed");
            break;
        }
        state.SetIterationTime(seconds(usage->ru_utime) + seconds(usage->ru_stime));
        state.counters["peak_MB"] = static_cast<double>(usage->ru_maxrss) / 1024;
    }
    std::filesystem::remove(path);
}

/// With its working and its figure, as the window asks for at each key.
void calculatorLine(benchmark::State& state, const char* line) {
    for ([[maybe_unused]] auto round : state) {
        if (!vectors::Calculator().enter(line, vectors::LineDetail::Working)) {
            state.SkipWithError("the line was refused");
        }
    }
}

BENCHMARK_CAPTURE(calculatorLine, cross, "unit((3, -1, 2) × (-2, 0, √2))")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(calculatorLine, forces, "direction(58∠53° + 27∠152° + 40∠200°)")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(calculatorLine, unknown, "angle((2, 3), (1, t)) = 30°")->Unit(benchmark::kMillisecond);

void threeRuns(benchmark::internal::Benchmark* benchmark) {
    benchmark->UseManualTime()->Iterations(3)->Unit(benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(reckonVectors, exercise, Form::Exercise)
    ->RangeMultiplier(10)
    ->Range(10'000, 10'000'000)
    ->Apply(threeRuns);
BENCHMARK_CAPTURE(reckonVectors, columns, Form::Columns)->Arg(100'000)->Arg(1'000'000)->Apply(threeRuns);
BENCHMARK_CAPTURE(reckonVectors, rows, Form::Rows)->Arg(100'000)->Arg(1'000'000)->Apply(threeRuns);
BENCHMARK_CAPTURE(reckonVectors, decimalColumns, Form::DecimalColumns)->Arg(100'000)->Arg(1'000'000)->Apply(threeRuns);
BENCHMARK_CAPTURE(reckonVectors, fractions, Form::UnrelatedFractions)->Arg(11'000)->Arg(110'000)->Apply(threeRuns);

} // namespace
} // namespace reckoner
