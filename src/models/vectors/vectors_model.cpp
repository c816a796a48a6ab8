#include "models/vectors/vectors_model.h"

#include "engines/vectors/reading/pair_reader.h"
#include "models/common/strings.h"

#include <map>

namespace reckoner::models {
namespace {

constexpr const char* kVectorsDocument = "vectors";

/// Above this many characters, calculation waits for a pause in typing.
constexpr qsizetype kLongVectorText = 1'000'000;
constexpr std::size_t kMostEntriesInCopiedWorking = 100;
constexpr std::size_t kMostCopiedProjectionDigits = 250'000'000;

std::string resultInFull(const vectors::Analysis& analysis, vectors::Topic topic, vectors::Notation notation) {
    using vectors::Series;
    using enum vectors::Topic;
    static const std::map<vectors::Topic, Series> kLongResults{{Product, Series::Product},
                                                               {Sum, Series::Sum},
                                                               {Difference, Series::Difference},
                                                               {Projection, Series::Projection}};
    if (kLongResults.contains(topic) && (topic != Projection || analysis.projectionFactor)) {
        return notation.vector(analysis, kLongResults.at(topic));
    }
    // The other answers have three entries at most, so their working need not be written out.
    notation.mostEntries = 3;
    const std::vector<vectors::Step> steps = vectors::workOut(analysis, notation);
    return std::ranges::find(steps, topic, &vectors::Step::topic)->answer;
}

/// Every entry of the projection repeats the digits of its factor, so it can be far longer than the input.
bool isProjectionTooLongToCopy(const vectors::Analysis& analysis) {
    const vectors::Rational factor = analysis.projectionFactor.value_or(0);
    const std::size_t digits = mpz_sizeinbase(factor.get_num_mpz_t(), 10) + mpz_sizeinbase(factor.get_den_mpz_t(), 10);
    return digits * analysis.size() > kMostCopiedProjectionDigits;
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
        outcome_ = {};
        outcome_.obstacle = message;
        emit outcomeChanged();
    });
    connect(&document_, &DocumentBase::changed, this, &VectorsModel::followInputs);
    recalculate();
}

bool VectorsModel::isSlow() const {
    return calculation_.isBusy() || opening_.isBusy() || writing_.isBusy();
}

bool VectorsModel::isBusy() const {
    return calculation_.isRunning() || opening_.isRunning() || writing_.isRunning();
}

void VectorsModel::type(int side, const QString& text) {
    edit(Step::run(tr("Typing in %1").arg(nameOfSide(side)), QString("type %1").arg(side)),
         inputsWith(side, {text, inputs().at(side).decimalMark}));
}

void VectorsModel::moveTip(int side, const vectors::Vector& entries) {
    const bool fractions = inputs().at(side).text.contains('/');
    edit(Step::run(tr("Move %1").arg(nameOfSide(side)), QString("move %1").arg(side)),
         inputsWith(side, {toQt(vectors::writeEntries(entries, fractions))}));
}

void VectorsModel::paste(int side, const QString& text) {
    finishEdit();
    const Step step = Step::run(tr("Paste"), "paste");
    edit(step, inputsWith(side, {text}));
    const VectorSource source{{}, text};
    opening_.start(
        [source](const JobControl&) {
            const bool worthTrying =
                source.text.size() <= kMostVectorText && vectors::mayHoldPair(source.text.toStdString());
            return worthTrying ? importVectors(source, {}) : VectorImport{};
        },
        [this, source, step](VectorImport import) {
            // Cells from a spreadsheet were meant as a table, so the reason that they are not one is worth giving.
            if (import.inputs ||
                (import.report.failed && source.text.contains('\t') && source.text.trimmed().contains('\n'))) {
                adopt(source, std::move(import), step);
            }
        });
}

void VectorsModel::chooseReading(int side, const vectors::ReadOptions& options) {
    load(inputsWith(side, {inputs().at(side).text, options.decimalMark}), tr("Choice of Comma"));
}

void VectorsModel::load(const VectorInputs& inputs, const QString& undoText) {
    edit({undoText}, inputs);
}

void VectorsModel::swapSides() {
    load({inputs()[1], inputs()[0]}, tr("Swap"));
}

void VectorsModel::open(const VectorSource& source, const vectors::ReadOptions& options) {
    opening_.start([source, options](const JobControl&) { return importVectors(source, options); },
                   [this, source](VectorImport import) { adopt(source, std::move(import), {tr("Open")}); });
}

void VectorsModel::adopt(const VectorSource& source, VectorImport import, const Step& step) {
    if (import.inputs) {
        edit(step, std::move(*import.inputs));
    }
    source_ = source;
    importReport_ = std::move(import.report);
    emit importReportChanged();
}

void VectorsModel::dismissImportReport() {
    if (!importReport_.message.isEmpty()) {
        source_ = {};
        importReport_ = {};
        emit importReportChanged();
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
    const auto shown = std::ranges::find(outcome_.results, topic, &vectors::Step::topic);
    if (shown == outcome_.results.end()) {
        return;
    }
    if (topic == vectors::Topic::Projection && isProjectionTooLongToCopy(*outcome_.analysis)) {
        emit notWritten(
            tr("The projection is longer than the limit of %L1 digits for a copy. Its entries can be copied "
               "one by one from the Entries page.")
                .arg(kMostCopiedProjectionDigits));
        return;
    }
    const vectors::Notation notation = vectors::Notation{.fractions = outcome_.fractions}.inFull();
    writing_.start([analysis = outcome_.analysis, notation,
                    topic](const JobControl&) { return toQt(resultInFull(*analysis, topic, notation)); },
                   [this, what = toQt(shown->title)](const QString& text) { emit written(text, what); });
}

void VectorsModel::writeWorking(vectors::Markup markup) {
    if (!outcome_.analysis) {
        return;
    }
    vectors::Notation notation = vectors::Notation{.markup = markup, .fractions = outcome_.fractions}.inFull();
    notation.mostEntries = kMostEntriesInCopiedWorking;
    writing_.start([analysis = outcome_.analysis,
                    notation](const JobControl&) { return toQt(vectors::writeWorking(*analysis, notation)); },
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
        opening_.cancel();
        dismissImportReport();
        emit inputsChanged();
    }
}

void VectorsModel::recalculate() {
    calculated_ = inputs();
    calculation_.start([inputs = calculated_, fractions = alwaysFractions()](
                           const JobControl& control) { return calculateVectors(inputs, fractions, control); },
                       [this](VectorOutcome outcome) {
                           outcome_ = std::move(outcome);
                           emit outcomeChanged();
                       },
                       std::chrono::milliseconds(isLong() ? 150 : 0));
}

} // namespace reckoner::models
