#include "tests/app/monkey_guide.h"

#include "models/common/background_job.h"
#include "models/judge/classroom/class_model.h"
#include "tests/support/reckon_process.h"
#include "tests/support/showing.h"
#include "ui/common/page_bar.h"

#include <QAbstractButton>
#include <QDialog>
#include <QMenu>

#include <array>

namespace reckoner::test {

MonkeyGuide::MonkeyGuide(app::MainWindow& window, const QDir& files) : window_(window), files_(files) {
    const QDir handedIn(files.filePath("week4/submissions"));
    writeFile(handedIn.filePath("copier_13_904_coins.c"), readFile(handedIn.filePath("leeann_11_901_coins.c")));
    writeFile(files.filePath("unlinked.c"), "int missing(void);\nint main(void) { return missing(); }\n");
    writeFile(files.filePath("cooked.epd"), "k7/8/1K6/8/8/7p/8/5RR1 w - - dm 1;\n");
}

void MonkeyGuide::leadToNextPage() {
    constexpr std::array kLeads{&MonkeyGuide::showSimilarWork, &MonkeyGuide::showCompilerMessages,
                                &MonkeyGuide::showCures};
    for (QDialog* dialog : window_.findChildren<QDialog*>()) {
        dialog->reject();
    }
    (this->*kLeads.at(leads_++ % kLeads.size()))();
}

void MonkeyGuide::showSimilarWork() {
    open("judge", "week4/week4.yaml");
    open("judge", "week4/submissions");
    auto& classes = *window_.findChild<models::ClassModel*>();
    for (std::size_t row = 0; row < classes.book().size(); ++row) {
        if (!classes.book().attempt({row, 0}).alike.empty()) {
            classes.choose({row, 0});
            child<ui::PageBar>(window_, "classPages").pageActions().back()->trigger();
        }
    }
}

void MonkeyGuide::showCompilerMessages() {
    open("judge", "unlinked.c");
}

void MonkeyGuide::showCures() {
    open("chess", "cooked.epd");
    if (auto* cure = window_.findChild<QAbstractButton*>("cure"); cure != nullptr && cure->isVisible()) {
        cure->click();
    }
    if (auto* keys = qobject_cast<QMenu*>(QApplication::activePopupWidget())) {
        QAction* key = keys->actions().back();
        keys->close();
        key->trigger();
        waitForJobsInView();
    }
}

void MonkeyGuide::open(const QString& tab, const QString& file) {
    window_.openFile(tab, files_.filePath(file));
    waitForJobsInView();
}

void MonkeyGuide::waitForJobsInView() {
    constexpr int kPatience = 60'000;
    const auto isAtWork = [](const ui::Tab* tab) {
        return tab->isVisible() &&
               std::ranges::any_of(tab->findChildren<models::BackgroundJob*>(), &models::BackgroundJob::isRunning);
    };
    std::ignore =
        QTest::qWaitFor([&] { return std::ranges::none_of(window_.findChildren<ui::Tab*>(), isAtWork); }, kPatience);
}

} // namespace reckoner::test
