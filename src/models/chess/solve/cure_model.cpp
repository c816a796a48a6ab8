#include "models/chess/solve/cure_model.h"

#include "models/common/strings.h"

namespace reckoner::models {

CureModel::CureModel(ChessModel& model, const Workspace& workspace, ProblemModel& problem, QObject* parent)
    : QObject(parent), model_(model), workspace_(workspace), problem_(problem) {
    connect(&problem, &ProblemModel::changed, this, &CureModel::follow);
    connect(&searching_, &BackgroundJob::failed, this, [this] {
        key_.reset();
        emit changed();
    });
}

const chess::Solution* CureModel::solutionOnShow() const {
    const bool isOnShow = workspace_.activity() == Activity::Solve && !workspace_.hidesSolution() &&
                          problem_.isOfDiagram() && problem_.problem()->position.turn() == model_.setup().turn;
    return isOnShow ? problem_.solution().get() : nullptr;
}

bool CureModel::canCure() const {
    const chess::Solution* solution = solutionOnShow();
    return solution != nullptr && solution->count > 1 && solution->problem.intendedSolutions <= 1 &&
           !solution->problem.stipulation.shortest;
}

void CureModel::cure(chess::Move key) {
    if (canCure()) {
        key_ = key;
        search(key);
    }
}

void CureModel::close() {
    problem_.showVariation({});
    searched_.reset();
    key_.reset();
    found_ = {};
    searching_.cancel();
    emit changed();
}

void CureModel::preview(std::size_t index) {
    const chess::Cure& change = found_.changes.at(index);
    Exhibit exhibit{.setup = change.setup,
                    .caption = tr("%1 · Enter, or a double click, does it.").arg(toQt(change.text))};
    exhibit.pointedOut = change.squares;
    problem_.showVariation(std::move(exhibit));
}

void CureModel::apply(std::size_t index) {
    const chess::Setup setup = found_.changes.at(index).setup;
    model_.edit(tr("Cure Cook"), setup);
}

void CureModel::setFindsIdle(bool finds) {
    findsIdle_ = finds;
    if (searched_ && !key_) {
        close();
    }
    follow();
}

void CureModel::follow() {
    const chess::Solution* solution = solutionOnShow();
    if (searched_ && (solution == nullptr || solution->problem != *searched_)) {
        close();
    }
    if (!searched_ && findsIdle_ && solution != nullptr && solution->soundness == chess::Soundness::Sound) {
        search(solution->keys.front());
    }
}

void CureModel::search(chess::Move key) {
    searched_ = problem_.solution()->problem;
    found_ = {};
    searching_.start([solution = problem_.solution(), key, options = problem_.options()](
                         const JobControl& control) { return chess::findCures(*solution, key, options, control); },
                     [this](chess::Cures found) {
                         found_ = std::move(found);
                         emit changed();
                     });
    emit changed();
}

} // namespace reckoner::models
