#include "ui/blackjack/panel/table_rules_section.h"

#include "models/common/strings.h"
#include "ui/blackjack/panel/rules_editor.h"
#include "ui_blackjack_table_rules.h"

#include <QKeyEvent>

namespace reckoner::ui {

TableRulesSection::TableRulesSection(TableSession& session, QWidget* parent)
    : QWidget(parent), session_(session), form_(std::make_unique<Ui::BlackjackTableRules>()) {
    auto* editor = new RulesEditor(session.rules, this);
    form_->setupUi(this);
    form_->layout->insertWidget(form_->layout->indexOf(form_->seedRow), editor);
    connect(&session.rules, &models::RulesModel::edited, &session.table, &models::BlackjackModel::setRules);
    connect(form_->shuffle, &QPushButton::clicked, this, &TableRulesSection::shuffle);
    connect(&session.table, &models::BlackjackModel::changed, this, &TableRulesSection::refresh);
    refresh();
}

TableRulesSection::~TableRulesSection() = default;

void TableRulesSection::keyPressEvent(QKeyEvent* event) {
    if (form_->seed->hasFocus() && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)) {
        shuffle();
    } else {
        event->ignore();
    }
}

void TableRulesSection::shuffle() {
    const Result<void> shuffled = session_.table.shuffle(form_->seed->text());
    form_->seedProblem->say(shuffled ? QString() : toQt(shuffled.error()));
}

void TableRulesSection::refresh() {
    const models::TableState& state = session_.table.state();
    session_.rules.setRules(state.rules);
    const bool isPending = state.rules != state.tableRules();
    form_->pending->say(isPending ? tr("The new rules start with the next round.") : QString(), Tone::Accent);
    form_->seedProblem->dismiss();
}

} // namespace reckoner::ui
