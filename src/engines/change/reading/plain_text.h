#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace reckoner::change {

/// Typed or pasted text with ASCII digits, spaces and punctuation, and without the marks that cannot be seen.
class PlainText {
public:
    explicit PlainText(std::string_view typed);

    [[nodiscard]] const std::string& text() const { return text_; }
    /// What was typed where a part of text() stands, so that a message quotes the user's own characters.
    [[nodiscard]] std::string_view asTyped(std::string_view part) const;

private:
    std::string typed_;
    std::string text_;
    /// For each byte of `text_`, where its character starts in `typed_`.
    std::vector<std::size_t> origins_;
};

} // namespace reckoner::change
