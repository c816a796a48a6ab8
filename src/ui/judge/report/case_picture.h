#pragma once

#include "judge/report.h"

#include <QStackedWidget>

namespace reckoner::ui {

/// A failing case as its own tab would draw it: a board, coins or vectors. Any other shows as its text.
class CasePicture : public QStackedWidget {
    Q_OBJECT

public:
    using QStackedWidget::QStackedWidget;

    /// The tab that can open an exercise's inputs, if there is one.
    struct Home {
        QString tab = {};
        QString invitation = {};
    };

    static Home homeOf(const judge::Exercise& exercise);

    /// With the source, a crash is shown on its line.
    void showCase(const judge::Exercise& exercise, const judge::Failure& failure, const judge::Submission* source);
    /// Whether the whole input can be read off the picture.
    bool showsInput() const { return showsInput_; }

private:
    /// Brings the one view of this type to the front, and builds it on first use.
    template <typename View>
    View& raiseView();

    void showBoard(std::string_view input, bool withWaysOut);
    void showCoins(const judge::Mismatch& mismatch);
    void showVectors(std::string_view input);
    void showText(const judge::Failure& failure);

    bool showsInput_ = false;
};

} // namespace reckoner::ui
