#include "engines/chess/formats/collection.h"

#include <map>

namespace reckoner::chess {

std::vector<Collection::Run> Collection::changesSince(const Collection& base) const {
    struct Stretch {
        std::size_t first;
        std::size_t index;
    };
    std::map<std::size_t, Stretch> packedByEnd;
    std::map<const Entry*, std::size_t> editedIndices;
    std::size_t index = 0;
    for (const Run& run : base.runs_) {
        if (run.edited) {
            editedIndices[run.edited.get()] = index;
        } else if (base.packed_ == packed_) {
            packedByEnd[run.first + run.size] = {run.first, index};
        }
        index += run.size;
    }
    std::vector<Run> changes;
    index = 0;
    for (const Run& run : runs_) {
        if (run.edited) {
            const auto found = editedIndices.find(run.edited.get());
            changes.push_back(found == editedIndices.end() ? run : Run{found->second, 1, nullptr});
        }
        for (std::size_t done = 0; !run.edited && done < run.size; done += changes.back().size) {
            const std::size_t first = run.first + done;
            const auto found = packedByEnd.upper_bound(first);
            if (found != packedByEnd.end() && found->second.first <= first) {
                const auto& [end, stretch] = *found;
                changes.push_back(
                    {stretch.index + first - stretch.first, std::min(run.size - done, end - first), nullptr});
            } else {
                changes.push_back({0, 1, std::make_shared<const Entry>(at(index + done))});
            }
        }
        index += run.size;
    }
    return changes;
}

std::optional<Collection> Collection::withChanges(const std::vector<Run>& changes) const {
    Collection changed = *this;
    changed.runs_.clear();
    Collection pieces = *this;
    std::vector<bool> kept(size_);
    for (const Run& run : changes) {
        if (run.edited) {
            changed.count(*run.edited, 1);
            changed.runs_.push_back({0, 1, run.edited});
            continue;
        }
        for (std::size_t done = 0; done < run.size; ++done) {
            if (run.first + done >= size_ || kept[run.first + done]) {
                return std::nullopt;
            }
            kept[run.first + done] = true;
        }
        pieces.cutAt(run.first + run.size);
        auto piece = pieces.cutAt(run.first);
        for (std::size_t done = 0; done < run.size; done += piece++->size) {
            changed.runs_.push_back(*piece);
        }
    }
    for (std::size_t index = 0; index < size_; ++index) {
        if (!kept[index]) {
            changed.count(row(index), -1);
        }
    }
    return changed;
}

} // namespace reckoner::chess
