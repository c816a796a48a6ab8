#include "engines/chess/formats/lines/line_cursor.h"

#include "engines/chess/game/limits.h"
#include "engines/chess/notation/symbols.h"
#include "engines/common/text.h"

#include <fmt/core.h>

namespace reckoner::chess {

bool LineCursor::readChunk() {
    constexpr std::size_t kChunkBytes = 1U << 16U;
    if (ended_ || fault_ || control_.stopRequested()) {
        return false;
    }
    chunk_.resize(kChunkBytes);
    const Result<std::size_t> count = source_(chunk_.data(), chunk_.size());
    if (!count) {
        fault_ = count.error();
        return false;
    }
    text_.erase(0, lineStart_);
    place_ -= lineStart_;
    lineEnd_ -= lineStart_;
    lineStart_ = 0;
    text_.append(chunk_.data(), *count);
    ended_ = *count == 0;
    bytesRead_ += *count;
    if (totalBytes_ != 0) {
        control_.report(std::min(1.0, static_cast<double>(bytesRead_) / static_cast<double>(totalBytes_)));
    }
    return true;
}

bool LineCursor::nextLine() {
    lineStart_ = place_ = lineEnd_ = line_ == 0 ? 0 : std::min(lineEnd_ + 1, text_.size());
    std::size_t end = text_.find('\n', lineStart_);
    while (end == std::string::npos && text_.size() - lineStart_ <= limits::kLineBytes) {
        const std::size_t searched = text_.size() - lineStart_;
        if (!readChunk()) {
            break;
        }
        end = text_.find('\n', lineStart_ + searched);
    }
    if (fault_ || lineStart_ == text_.size()) {
        return false;
    }
    ++line_;
    const std::string_view found = std::string_view(text_).substr(lineStart_, end - lineStart_);
    if (found.find('\0') != std::string_view::npos) {
        fault_ = Error{"this is not a text file: it holds a zero byte", line_};
    } else if (found.size() > limits::kLineBytes) {
        fault_ =
            Error{fmt::format("the line is longer than the limit of {} bytes", grouped(limits::kLineBytes)), line_};
    } else {
        lineEnd_ = lineStart_ + found.size();
    }
    return !fault_;
}

bool LineCursor::skipBlanks() {
    do {
        place_ = lineEnd_ - skipSpace(rest()).size();
    } while (place_ == lineEnd_ && nextLine());
    return place_ != lineEnd_;
}

std::string_view LineCursor::lookAhead(std::size_t bytes) {
    while (text_.size() - lineStart_ < bytes && readChunk()) {
    }
    return std::string_view(text_).substr(lineStart_);
}

bool isCommentLine(std::string_view text) {
    return text.starts_with('#') || text.starts_with('%') || text.starts_with(';') || text.starts_with("//") ||
           text.starts_with("```");
}

} // namespace reckoner::chess
