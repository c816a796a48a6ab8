#pragma once

#include "engines/common/byte_source.h"
#include "engines/common/job_control.h"

#include <cstdint>
#include <optional>

namespace reckoner::chess {

/// A place in a stream of decoded lines. Only the current line, what is marked and one chunk are in memory.
class LineCursor {
public:
    LineCursor(const ByteSource& source, const JobControl& control, std::uint64_t totalBytes)
        : source_(source), control_(control), totalBytes_(totalBytes) {}

    /// False at the end of the input, after a fault, and soon after the job is stopped. Views of earlier lines become
    /// invalid.
    bool nextLine();

    /// Moves on to the next character that is not white space; false if there is none.
    bool skipBlanks();

    /// What is left of the current line.
    std::string_view rest() const { return std::string_view(text_).substr(place_, lineEnd_ - place_); }
    void consume(std::size_t bytes) { place_ += bytes; }
    void consumeLine() { place_ = lineEnd_; }

    std::size_t line() const { return line_; }
    std::string_view wholeLine() const { return std::string_view(text_).substr(lineStart_, lineEnd_ - lineStart_); }

    /// The text from the start of this line on: at least `bytes` of it, unless the input ends first.
    std::string_view lookAhead(std::size_t bytes);

    /// Keeps the text from here on, until takeMarked(). Past the limit for an entry the input ends with a fault.
    void mark();
    /// The text from the mark to here. It is valid until the cursor moves.
    std::string_view takeMarked();

    /// Why the input ended early.
    const std::optional<Error>& fault() const { return fault_; }

private:
    bool readChunk();
    bool blankTerminator(std::size_t start, std::size_t size);

    const ByteSource& source_;
    const JobControl& control_;
    std::uint64_t totalBytes_;
    std::uint64_t bytesRead_ = 0;
    std::string chunk_;
    std::string text_;
    std::size_t lineStart_ = 0;
    std::size_t place_ = 0;
    std::size_t lineEnd_ = 0;
    std::size_t line_ = 0;
    std::optional<std::size_t> mark_;
    std::size_t markedLine_ = 0;
    bool ended_ = false;
    std::optional<Error> fault_;
};

/// A cursor in a text that is all in memory, and outlives it.
struct TextCursor {
    explicit TextCursor(std::string_view text) : source(sourceOf(text)) {}
    TextCursor(const TextCursor&) = delete;

    ByteSource source;
    JobControl control;
    LineCursor cursor{source, control, 0};
};

/// Whether a line between entries is a remark, to be skipped.
bool isCommentLine(std::string_view text);

} // namespace reckoner::chess
