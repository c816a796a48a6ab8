#include "ui/vectors/input/reading_choices.h"

#include <QHBoxLayout>
#include <QPushButton>

namespace reckoner::ui {

ReadingChoices::ReadingChoices(QWidget* parent) : QWidget(parent) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    // An ambiguity has two sides at most. The buttons exist from the start, to keep their place in the tab order.
    for (int index = 0; index < 2; ++index) {
        auto* button = new QPushButton(this);
        row->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, index] { emit chosen(choices_.value(index).options); });
    }
    row->addStretch();
    hide();
}

void ReadingChoices::setChoices(const QList<models::ReadingChoice>& choices) {
    choices_ = choices;
    int index = 0;
    for (QPushButton* button : findChildren<QPushButton*>()) {
        button->setText(choices.value(index).label);
        button->setVisible(index++ < choices.size());
    }
    setVisible(!choices.isEmpty());
}

} // namespace reckoner::ui
