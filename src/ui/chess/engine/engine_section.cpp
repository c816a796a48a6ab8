#include "ui/chess/engine/engine_section.h"

#include "engines/chess/notation/notation.h"
#include "models/common/strings.h"
#include "ui/common/file_dialogs.h"
#include "ui_engine_section.h"

#include <QHideEvent>

namespace reckoner::ui {

EngineSection::EngineSection(models::EngineModel& model, QWidget* parent)
    : QWidget(parent), model_(model), form_(std::make_unique<Ui::EngineSection>()) {
    form_->setupUi(this);
    form_->engineHeader->fold(form_->engineContent);
    form_->engineStrength->addItems(models::EngineModel::strengthNames());
    form_->engineStrength->setCurrentIndex(model.strength());
    connect(form_->engineHeader, &QPushButton::toggled, &model, &models::EngineModel::setOn);
    connect(form_->playEngine, &QCheckBox::clicked, &model, &models::EngineModel::setPlaying);
    connect(form_->engineStrength, &QComboBox::currentIndexChanged, &model, &models::EngineModel::setStrength);
    connect(form_->chooseEngine, &QPushButton::clicked, this, [this] {
        if (const QString path = askOpenPath(this, tr("Choose Engine"), tr("UCI engines (*)")); !path.isEmpty()) {
            model_.setProgram(path);
        }
    });
    connect(&model, &models::EngineModel::changed, this, &EngineSection::showModel);
    showModel();
}

EngineSection::~EngineSection() = default;

void EngineSection::showEvent(QShowEvent* /*event*/) {
    model_.setOn(form_->engineHeader->isChecked());
}

void EngineSection::resizeEvent(QResizeEvent* /*event*/) {
    showLines();
}

// Minimising the window is no reason to end a game.
void EngineSection::hideEvent(QHideEvent* event) {
    if (!event->spontaneous()) {
        model_.setOn(false);
    }
}

void EngineSection::showModel() {
    const bool isPlaying = model_.side().has_value();
    const QString obstacle = model_.failure().isEmpty() ? model_.remark() : model_.failure();
    form_->engineNotice->say(obstacle, model_.failure().isEmpty() ? Tone::Neutral : Tone::Bad);
    form_->estimate->setVisible(obstacle.isEmpty());
    form_->estimate->setText(headline());
    form_->engineLines->setVisible(obstacle.isEmpty() && !isPlaying);
    form_->playEngine->setChecked(isPlaying);
    form_->playEngine->setEnabled(isPlaying || model_.canPlay());
    showLines();
}

void EngineSection::showLines() {
    constexpr std::size_t kMostPliesShown = 10;
    const std::vector<chess::uci::Line>& lines = model_.lines();
    const QString caveat =
        lines.empty() ? QString()
                      : tr("An estimate by %1, at depth %2").arg(model_.name(), QString::number(lines[0].depth));
    form_->engineCaveat->setText(form_->engineCaveat->fontMetrics().elidedText(caveat, Qt::ElideRight, width()));
    QStringList texts;
    for (const chess::uci::Line& line : lines) {
        const auto moves = std::span(line.moves).first(std::min(line.moves.size(), kMostPliesShown));
        const QString text = toQt(toString(line.score) + "   " + chess::toSanLine(model_.position(), moves));
        texts << form_->bestLines->fontMetrics().elidedText(text, Qt::ElideRight, width());
    }
    texts.resize(models::EngineModel::kLines); // So that nothing moves as the lines come in.
    form_->bestLines->setText(texts.join('\n'));
}

QString EngineSection::headline() const {
    if (const std::optional<chess::Color> side = model_.side()) {
        if (model_.isThinking()) {
            return tr("%1 is thinking…").arg(model_.name());
        }
        return (*side == chess::Color::White ? tr("%1 plays White") : tr("%1 plays Black")).arg(model_.name());
    }
    return model_.lines().empty() ? tr("Estimating…") : toQt(describe(model_.lines().front().score));
}

} // namespace reckoner::ui
