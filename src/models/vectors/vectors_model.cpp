#include "models/vectors/vectors_model.h"

#include "engines/vectors/reading/pair_reader.h"
#include "engines/vectors/writing/working.h"
#include "models/common/strings.h"

#include <QScopedValueRollback>

#include <map>

namespace reckoner::models {
namespace {

constexpr const char* kVectorsDocument = "vectors";

/// Above this many characters, calculation waits for a pause in typing.
constexpr qsizetype kLongVectorText = 1'000'000;
constexpr std::size_t kMostEntriesInCopiedWorking = 100;
constexpr std::size_t kMostCopiedDigits = 250'000'000;

std::string resultInFull(const vectors::Analysis& analysis, vectors::Topic topic, vectors::Notation notation,
                         const JobControl& control) {
    using vectors::Series;
    using enum vectors::Topic;
    static const std::map<vectors::Topic, Series> kLongResults{{Product, Series::Product},
                                                               {Sum, Series::Sum},
                                                               {Difference, Series::Difference},
                                                               {Projection, Series::Projection}};
    if (kLongResults.contains(topic) && (topic != Projection || analysis.projectionFactor)) {
        return notation.vectorText(analysis, kLongResults.at(topic), control);
    }
    // The other answers have three entries at most, so their working need not be written out.
    notation.mostEntries = 3;
    const std::vector<vectors::Step> steps = vectors::workOut(analysis, notation);
    return std::ranges::find(steps, topic, &vectors::Step::topic)->answer;
}

std::string resultInFull(const vectors::LoneVector& lone, vectors::Topic topic, vectors::Notation notation,
                         const JobControl& control) {
    if (topic == vectors::Topic::Unit) {
        return notation.tupleText(
            lone.entries.size(), [&](std::size_t index) { return *lone.unitFactor * lone.entries[index]; }, control);
    }
    notation.mostEntries = 3;
    const std::vector<vectors::Step> steps = vectors::workOut(lone, notation);
    return std::ranges::find(steps, topic, &vectors::Step::topic)->answer;
}

/// Every entry of a projection or a unit vector repeats the digits of its factor, so it can be far longer than the
/// input.
bool isTooLongToCopy(const VectorOutcome& outcome, vectors::Topic topic) {
    if (topic != vectors::Topic::Projection && topic != vectors::Topic::Unit) {
        return false;
    }
    const vectors::Number factor =
        (outcome.analysis ? outcome.analysis->projectionFactor : outcome.lone->unitFactor).value_or(vectors::Number());
    const std::size_t digits = factor.isRational() ? factor.heapDigits() : 3 * factor.real().digits();
    return digits * (outcome.analysis ? outcome.analysis->size() : outcome.lone->entries.size()) > kMostCopiedDigits;
}

QChar nameOfSide(int side) {
    return side == 0 ? u'a' : u'b';
}

} // namespace

VectorsModel::VectorsModel(storage::Store& store, QObject* parent)
    : QObject(parent), document_(store, kVectorsDocument) {
    for (const BackgroundJob* job : {&calculation_, &opening_, &writing_}) {
        connect(job, &BackgroundJob::runningChanged, this, &VectorsModel::busyChanged);
        connect(job, &BackgroundJob::busyChanged, this, &VectorsModel::busyChanged);
    }
    connect(&calculation_, &BackgroundJob::failed, this, [this](const QString& message) {
        outcome_ = VectorOutcome();
        outcome_.answer.reason = message;
        calculator_.setFields(outcome_.calculator);
        emit outcomeChanged();
    });
    connect(&calculator_, &CalculatorModel::outcomesChanged, this, &VectorsModel::answerChanged);
    connect(&calculator_, &CalculatorModel::busyChanged, this, &VectorsModel::busyChanged);
    connect(&calculator_, &CalculatorModel::written, this, &VectorsModel::written);
    connect(&calculator_, &CalculatorModel::refused, this, &VectorsModel::refused);
    connect(&document_, &DocumentBase::changed, this, &VectorsModel::followInputs);
    recalculate();
}

bool VectorsModel::isSlow() const {
    return calculation_.isBusy() || opening_.isBusy() || writing_.isBusy() || calculator_.isSlow();
}

bool VectorsModel::isBusy() const {
    return calculation_.isRunning() || opening_.isRunning() || writing_.isRunning() || calculator_.isRunning();
}

void VectorsModel::type(int side, const QString& text) {
    edit(Step::run(tr("Typing in %1").arg(nameOfSide(side)), QString("type %1").arg(side)),
         inputsWith(side, {text, inputs().at(side).decimalMark}));
}

void VectorsModel::moveTip(int side, const vectors::Vector& entries) {
    const QString& text = inputs().at(side).text;
    const std::string name = vectors::leadingName(text.toStdString());
    const std::string written = (name.empty() ? "" : name + " = ") + vectors::writeEntries(entries, text.contains('/'));
    edit(Step::run(tr("Move %1").arg(nameOfSide(side)), QString("move %1").arg(side)),
         inputsWith(side, {toQt(written)}));
}

void VectorsModel::paste(int side, const QString& text) {
    finishEdit();
    const Step step = Step::run(tr("Paste"), "paste");
    edit(step, inputsWith(side, {text}));
    opening_.start(
        [text](const JobControl& control) {
            const bool worthTrying =
                text.size() <= kMostVectorText && vectors::mayHoldPair(text.toStdString(), control);
            return worthTrying ? importVectors({{}, text}, {}, control) : VectorImport{};
        },
        [this, text, step](VectorImport import) {
            // Cells from a spreadsheet were meant as a table, so the reason that they are not one is worth giving.
            if (import.inputs || (import.report.failed && text.contains('\t') && text.trimmed().contains('\n'))) {
                openPath_.clear();
                adopt(std::move(import), step);
            }
        });
}

void VectorsModel::chooseReading(int side, const vectors::ReadOptions& options) {
    load(inputsWith(side, {inputs().at(side).text, options.decimalMark}), tr("Choice of Comma"));
}

void VectorsModel::load(const VectorInputs& inputs, const QString& undoText) {
    edit({undoText}, inputs);
    calculator_.choose(-1);
}

void VectorsModel::swapSides() {
    load({inputs()[1], inputs()[0]}, tr("Swap"));
}

void VectorsModel::open(const VectorSource& source, const QString& encoding) {
    openPath_ = source.path;
    opening_.start([source, encoding](const JobControl& control) { return importVectors(source, encoding, control); },
                   [this](VectorImport import) { adopt(std::move(import), {tr("Open")}); });
}

void VectorsModel::chooseTableReading(const vectors::ReadOptions& options) {
    readTableAgain(options, import_.isPicked ? import_.cells : MarkedCells());
}

void VectorsModel::pickCells(int side, const vectors::CellRange& cells) {
    import_.cells.at(side) = cells;
    readTableAgain(import_.options, import_.cells);
}

void VectorsModel::readTableAgain(const vectors::ReadOptions& options, const MarkedCells& picked) {
    if (import_.table) {
        opening_.start([table = import_.table, options,
                        picked](const JobControl& control) { return importTable(table, options, picked, control); },
                       [this](VectorImport import) { adopt(std::move(import), {tr("Choice of Cells")}); });
    }
}

void VectorsModel::adopt(VectorImport import, const Step& step) {
    if (import.inputs) {
        const QScopedValueRollback adopting(isAdopting_, true);
        edit(step, *import.inputs);
        calculator_.choose(-1);
    }
    import_ = std::move(import);
    emit importChanged();
}

void VectorsModel::closeImport() {
    opening_.cancel();
    openPath_.clear();
    if (!import_.report.message.isEmpty()) {
        import_ = {};
        emit importChanged();
    }
}

void VectorsModel::setAlwaysFractions(bool on) {
    document_.update([on](VectorsState& state) { state.alwaysFractions = on; });
    recalculate();
}

void VectorsModel::setLayers(const PlotLayers& layers) {
    document_.update([&](VectorsState& state) { state.layers = layers; });
}

void VectorsModel::writeResult(vectors::Topic topic) {
    const auto shown = std::ranges::find(outcome_.answer.steps, topic, &vectors::Step::topic);
    if (shown == outcome_.answer.steps.end()) {
        return;
    }
    if (isTooLongToCopy(outcome_, topic)) {
        emit refused(tr("This result is longer than the limit of %L1 digits for a copy.").arg(kMostCopiedDigits));
        return;
    }
    const vectors::Notation notation = vectors::Notation{.fractions = outcome_.fractions}.inFull();
    writing_.start(
        [pair = outcome_.analysis, lone = outcome_.lone, notation, topic](const JobControl& control) {
            return toQt(pair ? resultInFull(*pair, topic, notation, control)
                             : resultInFull(*lone, topic, notation, control));
        },
        [this, what = toQt(shown->title)](const QString& text) { emit written(text, what); });
}

void VectorsModel::writeStep(int step) {
    answersLine() ? calculator_.writeStep(step) : writeResult(outcome_.answer.steps.at(step).topic);
}

void VectorsModel::writeWorking(vectors::Markup markup) {
    if (answersLine()) {
        calculator_.writeWorking(markup);
        return;
    }
    if (!outcome_.analysis && !outcome_.lone) {
        return;
    }
    vectors::Notation notation = vectors::Notation{.fractions = outcome_.fractions}.inFull();
    notation.mostEntries = kMostEntriesInCopiedWorking;
    writing_.start(
        [pair = outcome_.analysis, lone = outcome_.lone, notation, markup](const JobControl&) {
            return toQt(pair ? vectors::writeWorking(*pair, notation, markup)
                             : vectors::writeWorking(*lone, notation, markup));
        },
        [this, markup](const QString& text) {
            emit written(text, markup == vectors::Markup::Latex ? tr("LaTeX") : tr("Working"));
        });
}

bool VectorsModel::isLong() const {
    return inputs()[0].text.size() + inputs()[1].text.size() > kLongVectorText;
}

VectorInputs VectorsModel::inputsWith(int side, VectorText text) const {
    VectorInputs next = inputs();
    next.at(side) = std::move(text);
    return next;
}

void VectorsModel::edit(Step step, VectorInputs next) {
    for (std::size_t side = 0; side < next.size(); ++side) {
        const QString& replaced = inputs().at(side).text;
        step.bytes += next.at(side).text == replaced ? 0 : replaced.size() * qsizetype{sizeof(QChar)};
    }
    document_.edit(step, &VectorsState::inputs, std::move(next));
}

void VectorsModel::followInputs() {
    if (inputs() != calculated_) {
        recalculate();
        if (!isAdopting_) {
            closeImport();
        }
        emit inputsChanged();
    }
}

void VectorsModel::recalculate() {
    calculated_ = inputs();
    calculation_.start([inputs = calculated_, fractions = alwaysFractions()](
                           const JobControl& control) { return calculateVectors(inputs, fractions, control); },
                       [this](VectorOutcome outcome) {
                           outcome_ = std::move(outcome);
                           calculator_.setFields(outcome_.calculator);
                           emit outcomeChanged();
                       },
                       std::chrono::milliseconds(isLong() ? 150 : 0));
}

} // namespace reckoner::models
