#include "ui/judge/group_list.h"

#include "models/common/strings.h"
#include "ui/common/theme.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

namespace reckoner::ui {

GroupList::GroupList(QWidget* parent) : QWidget(parent), grid_(new QGridLayout(this)) {
    grid_->setContentsMargins({});
    grid_->setVerticalSpacing(0);
    grid_->setColumnStretch(0, 1);
}

void GroupList::addRow() {
    const Row row{new QCheckBox(this), new QLabel(this), new QToolButton(this)};
    const int index = static_cast<int>(rows_.size());
    setRole(row.passed, "muted");
    row.failure->setAutoRaise(true);
    row.failure->setCheckable(true);
    grid_->addWidget(row.name, index, 0);
    grid_->addWidget(row.passed, index, 1, Qt::AlignRight);
    grid_->addWidget(row.failure, index, 1, Qt::AlignRight);
    // Widgets made late would come last for the Tab key. Qt orders only widgets that take the focus.
    setFocusPolicy(Qt::TabFocus);
    setTabOrder(rows_.isEmpty() ? static_cast<QWidget*>(this) : rows_.back().failure, row.name);
    setTabOrder(row.name, row.failure);
    setFocusPolicy(Qt::NoFocus);
    connect(row.name, &QCheckBox::clicked, this,
            [this, row](bool on) { emit switched(row.name->text().toStdString(), on); });
    connect(row.failure, &QToolButton::clicked, this, [this, row] { emit chosen(row.name->text().toStdString()); });
    rows_.append(row);
}

void GroupList::showGroups(const judge::Exercise& exercise, const judge::Settings& settings,
                           const std::optional<judge::Report>& report) {
    const auto& groups = exercise.groups();
    while (rows_.size() < std::ssize(groups)) {
        addRow();
    }
    for (int index = 0; index < rows_.size(); ++index) {
        const Row& row = rows_[index];
        const judge::Group* group = index < std::ssize(groups) ? &groups[index] : nullptr;
        const judge::GroupResult* result = group != nullptr && report ? report->find(group->name) : nullptr;
        const bool failed = result != nullptr && result->failure;
        if (group != nullptr) {
            row.name->setText(toQt(group->name));
            row.name->setChecked(settings.includes(*group));
            row.name->setToolTip(plainToolTip(toQt(group->summary)));
        }
        if (result != nullptr) {
            row.passed->setText(tr("%L1 passed").arg(result->passed));
            row.failure->setText(failed ? "✗ " + toQt(verdictName(result->failure->verdict)) : QString());
            row.failure->setAccessibleName(toQt(result->name + ", " + describeGroup(*result)));
        }
        row.name->setVisible(group != nullptr);
        row.passed->setVisible(result != nullptr && result->status == judge::GroupStatus::Passed);
        row.failure->setVisible(failed);
        grid_->setRowMinimumHeight(index, group != nullptr ? row.failure->sizeHint().height() : 0);
    }
}

void GroupList::markGroup(const std::string& name) {
    for (const Row& row : std::as_const(rows_)) {
        row.failure->setChecked(row.name->text() == toQt(name));
    }
}

} // namespace reckoner::ui
