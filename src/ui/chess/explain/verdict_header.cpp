#include "ui/chess/explain/verdict_header.h"

#include "models/common/strings.h"
#include "ui/common/painted_widget.h"
#include "ui/common/theme.h"
#include "ui_verdict_header.h"

namespace reckoner::ui {
namespace {

Tone toneOf(const chess::Verdict& verdict) {
    if (verdict.check()) {
        return verdict.checkmate() ? Tone::Bad : Tone::Warning;
    }
    return verdict.stalemate() ? Tone::Accent : Tone::Neutral;
}

} // namespace

VerdictHeader::VerdictHeader(const models::ChessModel& model, QWidget* parent)
    : QWidget(parent), model_(model), form_(std::make_unique<Ui::VerdictHeader>()) {
    form_->setupUi(this);
    // Room for two lines keeps what is below from jumping during a drag.
    form_->summary->setMinimumHeight(2 * fontMetrics().lineSpacing());
    refresh();
    connect(&model, &models::ChessModel::shownChanged, this, [this] {
        refresh();
        if (!model_.isPreviewing() && isVisible()) {
            announce(this, form_->verdict->text() + ". " + form_->summary->text());
        }
    });
}

VerdictHeader::~VerdictHeader() = default;

void VerdictHeader::refresh() {
    const models::Assessment& shown = model_.shown();
    if (!shown.position) {
        form_->verdict->setText(tr("No verdict yet"));
        form_->summary->setText(toQt(shown.position.error()));
        setTone(form_->verdict, Tone::Neutral);
        return;
    }
    const chess::Verdict& verdict = shown.explanation.verdict;
    if (const std::optional<chess::Ending> ending = verdict.moves > 0 ? model_.ending() : std::nullopt) {
        form_->verdict->setText(chess::mustBeClaimed(*ending) ? tr("Draw, if claimed") : tr("Draw"));
        form_->summary->setText(toQt(chess::describe(*ending, verdict.side)));
        setTone(form_->verdict, Tone::Accent);
        return;
    }
    // "Check from 16 pieces" is too wide for the panel, and the summary has the number.
    const bool isCrowd = chess::countSquares(verdict.attackers) > 2 && !verdict.checkmate();
    form_->verdict->setText(isCrowd ? tr("Multiple check") : toQt(chess::headline(verdict)));
    form_->summary->setText(toQt(chess::summary(verdict)));
    setTone(form_->verdict, toneOf(verdict));
}

} // namespace reckoner::ui
