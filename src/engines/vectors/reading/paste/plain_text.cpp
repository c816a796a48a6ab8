#include "engines/vectors/reading/paste/plain_text.h"

#include "engines/vectors/reading/numbers/place.h"

#include <algorithm>

namespace reckoner::vectors {

// Blanks at the end mean nothing, and every look ahead would have to cross them again.
PlainText::PlainText(std::string_view source, const JobControl& control)
    : source_(source.substr(0, source.find_last_not_of(" \t\n\v\f\r") + 1)), control_(control) {
    text_.reserve(source.size());
}

void PlainText::keep(std::size_t length) {
    const std::string_view kept = rest().substr(0, length);
    text_ += kept;
    position_ += kept.size();
}

void PlainText::replace(std::size_t length, std::string_view plain) {
    text_ += plain;
    position_ += std::min(length, rest().size());
    if (length != plain.size()) {
        addAnchor();
    }
}

void PlainText::retract(std::string_view characters) {
    const std::size_t length = text_.find_last_not_of(characters) + 1;
    if (length < text_.size()) {
        text_.resize(length);
        addAnchor();
    }
}

void PlainText::addAnchor() {
    while (!anchors_.empty() && anchors_.back().plain >= text_.size()) {
        anchors_.pop_back();
    }
    anchors_.push_back({text_.size(), position_});
}

bool PlainText::hasNote(std::string_view phrase) const {
    return std::ranges::find(notes_, phrase) != notes_.end();
}

void PlainText::note(std::string_view phrase) {
    if (!hasNote(phrase)) {
        notes_.emplace_back(phrase);
    }
}

tl::unexpected<Error> PlainText::refuseHere(std::string message) const {
    return failAt(source_, position_, std::move(message));
}

tl::unexpected<Error> PlainText::refuse(std::string_view part, std::string message) const {
    const auto offset = static_cast<std::size_t>(part.data() - text_.data());
    const Anchor& anchor = *std::prev(std::ranges::upper_bound(anchors_, offset, {}, &Anchor::plain));
    return failAt(source_, anchor.source + offset - anchor.plain, std::move(message));
}

} // namespace reckoner::vectors
