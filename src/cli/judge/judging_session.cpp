#include "cli/judge/judging_session.h"

#include "cli/judge/interruption.h"

namespace reckoner::cli {
namespace {

Result<judge::Sandbox> chooseSandbox(const JudgingOptions& options) {
    if (options.noSandbox) {
        warn("there is no sandbox: the program can reach your files and the network");
        return judge::Sandbox::none();
    }
    return judge::Sandbox::open().map_error([](Error error) {
        error.message += "\nIf you trust the program, --no-sandbox runs it with limits on time and memory alone.";
        return error;
    });
}

} // namespace

void addJudgingOptions(CLI::App& command, JudgingOptions& options) {
    command.add_flag("--no-sandbox", options.noSandbox, "Run without the sandbox, with limits alone");
    addThreadsOption(command, options.threads);
}

Result<Outcome> withJudging(const JudgingOptions& options,
                            const std::function<Result<Outcome>(judge::Judging, ProgressBar&)>& work) {
    const Interruption interruption;
    return chooseSandbox(options).and_then([&](const judge::Sandbox& sandbox) {
        ProgressBar bar("Judging");
        judge::Judging judging{.sandbox = sandbox, .threads = options.threads, .control = bar.control()};
        judging.control.stop = interruption.token();
        return work(judging, bar);
    });
}

} // namespace reckoner::cli
