#include "engines/chess/formats/lines/line_cursor.h"

#include "engines/chess/game/limits.h"
#include "engines/chess/notation/symbols.h"
#include "engines/common/text.h"

#include <fmt/core.h>

#include <utility>

namespace reckoner::chess {

bool LineCursor::readChunk() {
    constexpr std::size_t kChunkBytes = 1U << 16U;
    if (ended_ || fault_ || control_.stopRequested()) {
        return false;
    }
    // The first read is small, since a game that is opened gets a cursor of its own.
    chunk_.resize(chunk_.empty() ? kChunkBytes / 16 : kChunkBytes);
    const Result<std::size_t> count = source_(chunk_.data(), chunk_.size());
    if (!count) {
        fault_ = count.error();
        return false;
    }
    const std::size_t spent = std::min(lineStart_, mark_.value_or(lineStart_));
    text_.erase(0, spent);
    for (std::size_t* offset : {&place_, &lineStart_, &lineEnd_}) {
        *offset -= spent;
    }
    if (mark_) {
        *mark_ -= spent;
    }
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
    if (found.find('\0') != std::string_view::npos && !blankTerminator(lineStart_, found.size())) {
        fault_ = Error{"this is not a text file: it holds a zero byte", line_};
    } else if (mark_ && lineStart_ + found.size() - *mark_ > limits::kEntryBytes) {
        fault_ = Error{fmt::format("the entry that begins here is longer than the limit of {} bytes",
                                   grouped(limits::kEntryBytes)),
                       markedLine_};
    } else if (found.size() > limits::kLineBytes) {
        fault_ =
            Error{fmt::format("the line is longer than the limit of {} bytes", grouped(limits::kLineBytes)), line_};
    } else {
        lineEnd_ = lineStart_ + found.size();
    }
    return !fault_;
}

// Programs that write C strings whole leave a zero byte just before or just after each line end.
bool LineCursor::blankTerminator(std::size_t start, std::size_t size) {
    const std::string_view line = std::string_view(text_).substr(start, size);
    const std::size_t zero = line.find('\0');
    if (zero != line.rfind('\0') || !(zero == 0 ? line_ > 1 : zero == size - 1)) {
        return false;
    }
    text_[start + zero] = ' ';
    return true;
}

void LineCursor::mark() {
    mark_ = place_;
    markedLine_ = line_;
}

std::string_view LineCursor::takeMarked() {
    const std::size_t start = std::exchange(mark_, std::nullopt).value_or(place_);
    return std::string_view(text_).substr(start, place_ - start);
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
