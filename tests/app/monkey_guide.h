#pragma once

#include "app/main_window.h"

#include <QDir>

namespace reckoner::test {

/// Leads the monkey to the pages that it would seldom reach by chance, since only a slow result opens them.
/// The monkey may have left the window in any state, so a lead can come to nothing.
class MonkeyGuide {
public:
    /// Adds what it needs to `files`, which is a copy of the manual's examples.
    MonkeyGuide(app::MainWindow& window, const QDir& files);

    void leadToNextPage();

private:
    void showSimilarWork();
    void showCompilerMessages();
    void showCures();
    void open(const QString& tab, const QString& file);
    void waitForJobsInView();

    app::MainWindow& window_;
    QDir files_;
    std::size_t leads_ = 0;
};

} // namespace reckoner::test
