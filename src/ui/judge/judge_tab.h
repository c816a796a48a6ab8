#pragma once

#include "models/judge/judge_model.h"
#include "ui/common/tab.h"

#include <QSortFilterProxyModel>

#include <memory>

class QAbstractButton;

namespace Ui {
class JudgeTab;
}

namespace reckoner::ui {

class JudgeTab : public Tab {
    Q_OBJECT

public:
    /// `sandboxProgram` is the name under which bubblewrap is looked for.
    explicit JudgeTab(const TabContext& context, QWidget* parent = nullptr, std::string sandboxProgram = "bwrap");
    ~JudgeTab() override;

    void fillMenus(QMenu& file, QMenu& edit, QMenu& own) override;
    void openFile(const QString& path) override { model_.open(path); }

protected:
    void changeEvent(QEvent* event) override;

private:
    void setUpActions();
    void setUpSettings();
    void setUpPages();
    void setUpGradebook();
    template <typename Slot>
    void addCommand(QList<QAction*>& menu, QAbstractButton* button, const QString& text, const QKeySequence& keys,
                    Slot slot);

    void showSetup();
    void showResult();
    void showSummary();
    void showPages();
    void showPage(QWidget* page);
    QWidget* mostTellingPage() const;
    /// The chosen group if it failed, else the first that did, or null.
    const judge::GroupResult* shownGroup() const;

    void changeSettings(const judge::Settings& settings);
    void chooseProgram();
    void chooseClass();
    void saveAs(const QString& title, const QString& name, const QString& filter,
                const std::function<Result<void>(const QString&)>& save);

    TabContext context_;
    models::JudgeModel model_;
    QSortFilterProxyModel sortedGrades_;
    std::unique_ptr<Ui::JudgeTab> form_;
    QList<std::pair<QAbstractButton*, QWidget*>> pages_;
    QList<QAction*> fileActions_;
    QList<QAction*> ownActions_;
    std::string chosenGroup_;
    /// Until the user picks a page, the stage turns to whichever says most.
    bool followsResult_ = true;
};

} // namespace reckoner::ui
