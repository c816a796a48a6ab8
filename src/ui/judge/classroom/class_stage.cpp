#include "ui/judge/classroom/class_stage.h"

#include "models/common/strings.h"
#include "ui/common/theme.h"
#include "ui/judge/classroom/class_actions.h"
#include "ui_class_stage.h"

#include <QMenu>

namespace reckoner::ui {

ClassStage::ClassStage(models::ClassModel& model, const ClassActions& actions, QWidget* parent)
    : QFrame(parent), model_(model), actions_(actions), form_(std::make_unique<Ui::ClassStage>()) {
    form_->setupUi(this);
    setUpTopRow();
    setUpPages();
    connect(&model_, &models::ClassModel::stageChanged, this, &ClassStage::showAssignment);
    connect(&model_, &models::ClassModel::classReplaced, this, &ClassStage::showFilters);
    connect(&model_, &models::ClassModel::chosenChanged, this, &ClassStage::showChosen);
    // A list that is being worked through keeps its rows.
    connect(&model_, &models::ClassModel::marksChanged, this, [this] {
        if (form_->classFilter->currentIndex() == 0) {
            listFilters();
        }
    });
    showAssignment();
    showFilters();
    showChosen();
}

ClassStage::~ClassStage() = default;

QWidget* ClassStage::firstField() const {
    return form_->assignment;
}

void ClassStage::addPageActions(QMenu& menu) const {
    menu.addActions(form_->classPages->pageActions());
}

void ClassStage::setUpTopRow() {
    const auto giveMenu = [](QPushButton* button, const QList<QAction*>& items) {
        auto* menu = new QMenu(button);
        menu->addActions(items);
        button->setMenu(menu);
    };
    giveMenu(form_->openDownload, {actions_.openZip, actions_.openFolder});
    giveMenu(form_->exportClass, actions_.exports());
    connect(form_->leaveClass, &QPushButton::clicked, actions_.leave, &QAction::trigger);
    connect(form_->assignment, &QComboBox::activated, this, [this] {
        if (const QString id = form_->assignment->currentData().toString(); id.isEmpty()) {
            actions_.openAssignment->trigger();
        } else {
            model_.chooseAssignment(id);
        }
        showAssignment();
    });
}

void ClassStage::setUpPages() {
    form_->classPages->addPages({tr("&Class"), tr("&Work"), tr("&Similar")});
    connect(form_->classPages, &PageBar::currentChanged, this, &ClassStage::showPage);
    connect(form_->classPages, &PageBar::summoned, this, [this] { form_->classStack->currentWidget()->setFocus(); });
    form_->gradebook->showClass(model_);
    connect(form_->gradebook, &QTableView::activated, form_->classPages->pageActions().at(Work), &QAction::trigger);
    connect(form_->classFilter, &QComboBox::activated, this, &ClassStage::applyFilter);
    connect(form_->chosenProblem, &QComboBox::activated, this,
            [this](int problem) { model_.choose({model_.chosen().value().row, static_cast<std::size_t>(problem)}); });
    for (const auto& [button, action, step] :
         {std::tuple{form_->previousStudent, actions_.previous, -1}, {form_->nextStudent, actions_.next, 1}}) {
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        connect(action, &QAction::triggered, this, [this, by = step] { form_->gradebook->stepStudent(by); });
    }
}

void ClassStage::showAssignment() {
    const judge::Assignment& assignment = model_.book().assignment;
    QComboBox& box = *form_->assignment;
    box.clear();
    for (const auto& section : model_.choices()) {
        for (const models::ClassModel::Choice& choice : section) {
            box.addItem(choice.title, choice.id);
        }
        if (!section.isEmpty()) {
            box.insertSeparator(box.count());
        }
    }
    box.addItem(tr("Another assignment…"));
    box.setCurrentIndex(box.findData(toQt(assignment.id)));
    form_->assignmentOutline->setText(models::ClassSummary::outlineOf(assignment));
    setRole(form_->openDownload, model_.download().isEmpty() ? "primary" : "");
}

void ClassStage::listFilters() {
    filters_ = models::ClassSummary::filtersOf(model_.book());
    form_->classFilter->clear();
    for (const models::ClassFilter& filter : filters_) {
        form_->classFilter->addItem(filter.title);
    }
}

void ClassStage::showFilters() {
    listFilters();
    form_->gradebook->showOnly(std::nullopt);
    form_->chosenProblem->clear();
    for (const judge::Problem& problem : model_.book().assignment.problems) {
        form_->chosenProblem->addItem(toQt(problem.label()));
    }
}

void ClassStage::applyFilter(int index) {
    const models::ClassFilter& filter = filters_.at(index);
    form_->gradebook->showOnly(filter.rows);
    if (filter.problem) {
        model_.choose({filter.rows.front(), *filter.problem});
    } else {
        model_.chooseStudent(filter.rows.front());
    }
}

void ClassStage::showChosen() {
    const auto& cell = model_.chosen();
    PageBar& bar = *form_->classPages;
    const int wanted = bar.currentIndex();
    {
        const QSignalBlocker notTheUsersChoice(bar);
        // Were the bar to appear at the first click, the table would move under the second.
        bar.setOffered(Work, model_.book().size() > 0);
        bar.setOffered(Similar, cell && !model_.book().attempt(*cell).alike.empty());
        bar.setCurrentIndex(cell ? (bar.isTabVisible(wanted) ? wanted : Work) : Class);
    }
    form_->chosenProblem->setCurrentIndex(cell ? static_cast<int>(cell->problem) : 0);
    showPage();
}

// Only the page in view is filled, so that walking down the table stays quick.
void ClassStage::showPage() {
    const judge::Gradebook& book = model_.book();
    const int page = book.size() == 0 ? Outline : form_->classPages->currentIndex();
    if (page == Work && !model_.chosen()) {
        model_.chooseStudent(0); // Which comes back here.
        return;
    }
    if (page == Work) {
        form_->work->showAttempt(book, model_.chosen().value());
    } else if (page == Similar) {
        form_->similar->showAlike(book, model_.chosen().value());
    }
    form_->classStack->setCurrentIndex(page);
    const bool showsStudent = page == Work || page == Similar;
    form_->classFilter->setVisible(page == Class && filters_.size() > 1);
    form_->chosenProblem->setVisible(showsStudent && book.assignment.problems.size() > 1);
    form_->previousStudent->setVisible(showsStudent);
    form_->nextStudent->setVisible(showsStudent);
}

} // namespace reckoner::ui
