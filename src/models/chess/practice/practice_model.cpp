#include "models/chess/practice/practice_model.h"

#include "engines/chess/notation/fen.h"

namespace reckoner::models {

PracticeModel::PracticeModel(storage::Store& store, const ChessModel& board, const Workspace& workspace,
                             Library& library, QObject* parent)
    : QObject(parent), board_(board), workspace_(workspace), library_(library), progress_(store) {
    connect(&workspace, &Workspace::changed, this, &PracticeModel::followPage);
    connect(&board, &ChessModel::entryChanged, this, [this] {
        if (isActive()) {
            wantsPuzzle_ = false;
            begin();
        }
    });
    connect(&library, &Library::collectionChanged, this, [this] {
        wantsPuzzle_ = !library_.currentPlace();
        survey();
    });
    connect(&library, &Library::edited, this, &PracticeModel::survey);
    connect(&run_, &PuzzleRun::stumbled, this, [this] { record(false); });
    connect(&run_, &PuzzleRun::solved, this, [this] { record(true); });
    followPage();
    // The examples only stand in while the file of the last run is being read.
    wantsPuzzle_ = wantsPuzzle_ && library.sourceOfLastRun().kind != ListSource::Kind::File;
}

std::size_t PracticeModel::number() const {
    const auto puzzle = puzzleAt(library_.currentPlace());
    return puzzle == puzzles_.end() ? 0 : puzzle - puzzles_.begin() + 1;
}

std::size_t PracticeModel::solvedCount() const {
    return std::ranges::count_if(puzzles_, &Puzzle::solved);
}

bool PracticeModel::isSolved(std::size_t place) const {
    const auto puzzle = puzzleAt(place);
    return puzzle != puzzles_.end() && puzzle->solved;
}

void PracticeModel::next() {
    if (puzzles_.empty()) {
        return;
    }
    const auto following = puzzles_.begin() + static_cast<std::ptrdiff_t>(number() % puzzles_.size());
    const auto isOpen = [current = library_.currentPlace()](const Puzzle& puzzle) {
        return !puzzle.solved && puzzle.place != current;
    };
    auto chosen = std::find_if(following, puzzles_.end(), isOpen);
    if (chosen == puzzles_.end()) {
        chosen = std::find_if(puzzles_.begin(), following, isOpen);
    }
    library_.openPlace(chosen->place);
}

void PracticeModel::startOver() {
    progress_.change(listKey(), [](PracticeProgress::Record& kept) { kept = {}; });
    for (Puzzle& puzzle : puzzles_) {
        puzzle.solved = false;
    }
    if (!puzzles_.empty()) {
        library_.openPlace(puzzles_.front().place);
    }
    begin();
}

PracticeModel::Puzzles PracticeModel::puzzlesOf(const chess::Collection& collection,
                                                const std::set<std::string>& solved, bool needsStipulation,
                                                const JobControl& control) {
    Puzzles puzzles;
    for (std::size_t place = 0; place < collection.size() && !control.stopRequested(); ++place) {
        if (const chess::Entry entry = collection.row(place);
            chess::maySetTask(entry) && !(needsStipulation && entry.problem.stipulation.empty())) {
            puzzles.push_back({place, solved.contains(chess::toShortFen(entry.start))});
        }
    }
    return puzzles;
}

QString PracticeModel::listKey() const {
    const ListSource& source = library_.source();
    constexpr std::array kKeys{"examples", "own", "untitled"};
    return source.kind == ListSource::Kind::File ? source.path : kKeys.at(static_cast<std::size_t>(source.kind));
}

PracticeModel::Puzzles::const_iterator PracticeModel::puzzleAt(std::optional<std::size_t> place) const {
    const auto found = place ? std::ranges::lower_bound(puzzles_, *place, {}, &Puzzle::place) : puzzles_.end();
    return found != puzzles_.end() && found->place == place ? found : puzzles_.end();
}

void PracticeModel::followPage() {
    if ((workspace_.activity() == Activity::Practise) == isActive()) {
        return;
    }
    if (isActive()) {
        run_.stop();
    } else {
        const BoardState& state = board_.state();
        const bool isSpecimen = state.origin == BoardState::Origin::Example && state.entry.problem.stipulation.empty();
        wantsPuzzle_ = isSpecimen || !chess::maySetTask(state.entry);
        begin();
    }
    survey();
}

void PracticeModel::begin() {
    isScored_ = false;
    run_.start(board_.state().entry);
    emit progressChanged();
}

void PracticeModel::survey() {
    surveying_.cancel();
    puzzles_.clear();
    emit progressChanged();
    if (!isActive()) {
        return;
    }
    surveying_.start([collection = library_.collection(), solved = progress_.of(listKey()).solved,
                      isExamples = library_.source().kind == ListSource::Kind::Examples](
                         const JobControl& control) { return puzzlesOf(*collection, solved, isExamples, control); },
                     [this](Puzzles puzzles) {
                         puzzles_ = std::move(puzzles);
                         if (std::exchange(wantsPuzzle_, false)) {
                             next();
                         }
                         emit progressChanged();
                     });
}

void PracticeModel::record(bool solved) {
    const std::optional<std::size_t> place = library_.currentPlace();
    if (!place) {
        return;
    }
    const std::string position = chess::toShortFen(board_.state().entry.start);
    progress_.change(listKey(), [&](PracticeProgress::Record& kept) {
        if (!std::exchange(isScored_, true) && !kept.solved.contains(position)) {
            kept.score.add(solved);
        }
        if (solved) {
            kept.solved.insert(position);
        }
    });
    if (const auto puzzle = puzzleAt(place); solved && puzzle != puzzles_.end()) {
        puzzles_[puzzle - puzzles_.begin()].solved = true;
    }
    emit progressChanged();
}

} // namespace reckoner::models
