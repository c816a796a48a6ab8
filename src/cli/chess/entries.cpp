#include "cli/chess/entries.h"

#include "cli/common/input.h"
#include "cli/common/progress_bar.h"
#include "engines/chess/formats/reader.h"

#include <unistd.h>

namespace reckoner::cli {

Result<Outcome> forEachEntry(const InputFile& file, const std::function<Result<void>(const chess::Entry&)>& answer,
                             const std::function<bool()>& wantsNext,
                             const std::function<void(const chess::Entry&)>& onBad) {
    Result<Input> input = Input::open(file);
    if (!input) {
        return fail(input.error());
    }
    ProgressBar bar("Reading");
    Outcome outcome = Outcome::Answered;
    const auto handle = [&](const chess::Entry& entry) {
        if (wantsNext && !wantsNext()) {
            return true;
        }
        for (const Error& warning : entry.warnings) {
            bar.clear();
            warn(describe(warning));
        }
        if (entry.error && onBad) {
            onBad(entry);
        }
        if (Result<void> answered = entry.error ? fail(*entry.error) : answer(entry); !answered) {
            Error& error = answered.error();
            error.line = error.line == 0 ? entry.line : error.line;
            bar.clear();
            complain(describe(error));
            outcome = Outcome::BadInput;
        }
        return true;
    };
    const auto source = [&](char* buffer, std::size_t capacity) {
        // A program that sends one position and waits must get its answer before the next read.
        prompt("");
        return input->read(buffer, capacity);
    };
    // Results that scroll past on a terminal are progress enough.
    const std::uint64_t size = isatty(STDOUT_FILENO) != 0 ? 0 : input->size().value_or(0);
    return chess::readEntries(source, handle, bar.control(), size).map([&] { return outcome; });
}

Result<Outcome>
forEachPosition(const InputFile& file,
                const std::function<Result<void>(const chess::Entry&, const chess::Position&)>& answer) {
    return forEachEntry(file, [&](const chess::Entry& entry) -> Result<void> {
        if (!entry.problem.boardComplete) {
            return fail(entry.problem.unsupported);
        }
        const Result<chess::Position> position = chess::Position::from(entry.finalSetup());
        return position ? answer(entry, *position) : fail(position.error());
    });
}

} // namespace reckoner::cli
