#include "cli/common/progress_bar.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstdio>
#include <unistd.h>

namespace reckoner::cli {
namespace {

constexpr std::chrono::milliseconds kQuietStart{400};
constexpr std::chrono::milliseconds kRedrawEvery{100};
constexpr int kBarWidth = 30;

} // namespace

ProgressBar::ProgressBar(std::string label)
    : label_(std::move(label)), onTerminal_(::isatty(STDERR_FILENO) != 0),
      nextDraw_(std::chrono::steady_clock::now() + kQuietStart) {}

ProgressBar::~ProgressBar() {
    clear();
}

void ProgressBar::show(double shareDone) {
    if (!onTerminal_) {
        return;
    }
    const std::scoped_lock lock(mutex_);
    const auto now = std::chrono::steady_clock::now();
    if (now < nextDraw_) {
        return;
    }
    nextDraw_ = now + kRedrawEvery;
    drawn_ = true;
    const double share = std::clamp(shareDone, 0.0, 1.0);
    const std::string filled(static_cast<std::size_t>(share * kBarWidth), '#');
    std::fputs(fmt::format("\r{} [{:<{}}] {:3.0f}%", label_, filled, kBarWidth, share * 100).c_str(), stderr);
}

void ProgressBar::clear() {
    const std::scoped_lock lock(mutex_);
    if (drawn_) {
        std::fputs("\r\x1b[K", stderr);
        drawn_ = false;
    }
}

JobControl ProgressBar::control() {
    return {.stop = {}, .onProgress = [this](double shareDone) { show(shareDone); }};
}

} // namespace reckoner::cli
