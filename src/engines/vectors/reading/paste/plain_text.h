#pragma once

#include "engines/common/error.h"
#include "engines/common/job_control.h"

#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace reckoner::vectors {

/// Pasted text as it is rewritten, from left to right, into numbers, separators and brackets. It remembers where each
/// part came from, so that a mistake found later is placed in what the user wrote.
class PlainText {
public:
    PlainText(std::string_view source, const JobControl& control);

    [[nodiscard]] bool stopRequested() const { return control_.stopRequested(); }

    /// The source that has not been dealt with yet.
    [[nodiscard]] std::string_view rest() const { return source_.substr(position_); }
    [[nodiscard]] std::string_view text() const { return text_; }

    void keep(std::size_t length);
    void replace(std::size_t length, std::string_view plain);
    void drop(std::size_t length) { replace(length, ""); }
    /// Takes back any of these characters from the end of the text.
    void retract(std::string_view characters);

    /// Records, once, something to tell the user about how the text was read.
    void note(std::string_view phrase);
    [[nodiscard]] bool hasNote(std::string_view phrase) const;
    [[nodiscard]] const std::vector<std::string>& notes() const { return notes_; }

    /// What the user calls the vector; empty if they do not.
    [[nodiscard]] const std::string& name() const { return name_; }
    void setName(std::string name) { name_ = std::move(name); }

    /// A failure at the start of rest().
    [[nodiscard]] tl::unexpected<Error> refuseHere(std::string message) const;
    /// A failure at `part`, which is a view into text().
    [[nodiscard]] tl::unexpected<Error> refuse(std::string_view part, std::string message) const;

private:
    struct Anchor {
        std::size_t plain;
        std::size_t source;
    };
    void addAnchor();

    std::string_view source_;
    const JobControl& control_;
    std::size_t position_ = 0;
    std::string text_;
    std::vector<Anchor> anchors_{{0, 0}};
    std::vector<std::string> notes_;
    std::string name_;
};

} // namespace reckoner::vectors
