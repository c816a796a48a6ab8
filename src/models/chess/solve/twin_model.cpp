#include "models/chess/solve/twin_model.h"

#include "engines/chess/notation/symbols.h"
#include "engines/chess/solver/report/solution_text.h"
#include "engines/chess/solver/trials.h"
#include "models/common/strings.h"

#include <algorithm>

namespace reckoner::models {

TwinModel::TwinModel(QObject* parent) : QObject(parent) {}

void TwinModel::pose(std::vector<chess::Twin> twins) {
    if (twins != twins_) {
        // An edit changes the diagram or the twins. If both have changed, it is another problem.
        const bool isEdit = std::ranges::equal(twins, twins_, {}, &chess::Twin::change, &chess::Twin::change) ||
                            (twins.size() == twins_.size() && twins.front() == twins_.front());
        index_ = isEdit ? index_ : 0;
        twins_ = std::move(twins);
        verdicts_.clear();
        judging_.cancel();
        emit titlesChanged();
    }
}

void TwinModel::judge(const chess::SolveOptions& options) {
    if (count() == 1 || !verdicts_.isEmpty()) {
        return;
    }
    verdicts_.resize(count());
    std::vector<chess::Problem> problems;
    std::vector<int> places;
    for (int place = 0; place < count(); ++place) {
        if (const Result<chess::Problem>& problem = twins_[place].problem) {
            problems.push_back(*problem);
            places.push_back(place);
        }
    }
    const auto work = [this, problems, places, options](const JobControl& control) {
        chess::solveTrials(problems, options, control, [&](std::size_t index, const chess::Solution& solution) {
            judging_.post(control, [this, place = places[index], verdict = toQt(chess::headline(solution))] {
                verdicts_[place] = verdict;
                emit titlesChanged();
            });
        });
        return true;
    };
    judging_.start(work, [](bool /*done*/) {});
}

QStringList TwinModel::titles() const {
    QStringList titles;
    for (const chess::Twin& twin : twins_) {
        const std::string label = chess::onOneLine(chess::labelOf(twin));
        const bool isDiagram = twin.change.empty() && !twin.duplex;
        const QString name = isDiagram ? tr("%1 Diagram").arg(toQt(label)).trimmed() : toQt(label);
        const QString verdict = twin.problem ? verdicts_.value(titles.size()) : tr("Not solved");
        titles << (verdict.isEmpty() ? name : tr("%1 · %2").arg(name, verdict));
    }
    return titles;
}

void TwinModel::choose(int index) {
    index_ = std::clamp(index, 0, count() - 1);
    emit chose();
}

} // namespace reckoner::models
