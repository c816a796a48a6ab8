#include "ui/chess/library/credits_form.h"

#include "models/common/strings.h"
#include "ui/common/undo_keys.h"
#include "ui_credits_form.h"

#include <QScopedValueRollback>

namespace reckoner::ui {
namespace {

auto lineFieldsOf(const Ui::CreditsForm& form) {
    using chess::Credits;
    return std::array{std::pair{form.title, &Credits::title}, std::pair{form.author, &Credits::author},
                      std::pair{form.source, &Credits::source}, std::pair{form.date, &Credits::date},
                      std::pair{form.award, &Credits::award}};
}

} // namespace

CreditsForm::CreditsForm(models::ChessModel& model, QWidget* parent)
    : QWidget(parent), model_(model), form_(std::make_unique<Ui::CreditsForm>()) {
    form_->setupUi(this);
    shareUndoKeys(*this);
    for (const auto& [line, credit] : lineFieldsOf(*form_)) {
        connect(line, &QLineEdit::textEdited, this, [this, field = credit](const QString& text) { take(field, text); });
        connect(line, &QLineEdit::editingFinished, &model, &models::ChessModel::endRun);
    }
    connect(form_->notes, &QPlainTextEdit::textChanged, this,
            [this] { take(&chess::Credits::notes, form_->notes->toPlainText()); });
    connect(form_->storedFold, &QPushButton::toggled, this, &CreditsForm::refresh);
    connect(&model, &models::ChessModel::entryChanged, this, &CreditsForm::refresh);
    refresh();
}

CreditsForm::~CreditsForm() = default;

void CreditsForm::beginRenaming() {
    form_->title->setFocus();
    form_->title->selectAll();
}

void CreditsForm::take(std::string chess::Credits::* field, const QString& text) {
    const QScopedValueRollback typing(isTyping_, true);
    chess::Credits credits = chess::creditsOf(model_.state().entry);
    credits.*field = text.trimmed().toStdString();
    model_.setCredits(credits);
}

void CreditsForm::refresh() {
    if (isTyping_) {
        return;
    }
    const chess::Credits credits = chess::creditsOf(model_.state().entry);
    for (const auto& [line, credit] : lineFieldsOf(*form_)) {
        line->setText(toQt(credits.*credit));
        line->setCursorPosition(0);
    }
    const std::string& solution = model_.state().entry.problem.solution;
    form_->storedFold->setVisible(!solution.empty());
    form_->storedSolution->setVisible(!solution.empty() && form_->storedFold->isChecked());
    form_->storedSolution->setPlainText(toQt(solution));
    const QSignalBlocker quiet(form_->notes);
    form_->notes->setPlainText(toQt(credits.notes));
}

} // namespace reckoner::ui
