#pragma once

#include "judge/report.h"

#include <QStackedWidget>

namespace reckoner::ui {

/// A failing case as its own tab would draw it: a board, coins or vectors. A game of blackjack shows as its dialogue.
class CasePicture : public QStackedWidget {
    Q_OBJECT

public:
    using QStackedWidget::QStackedWidget;

    /// The tab that can open this exercise's inputs, or an empty string.
    static QString tabFor(const judge::Exercise& exercise);

    void showCase(const judge::Exercise& exercise, const judge::Failure& failure);
    /// Whether the whole input can be read off the picture.
    bool showsInput() const { return showsInput_; }

private:
    /// Brings the one view of this type to the front, and builds it on first use.
    template <typename View>
    View& raiseView();

    void showBoard(std::string_view input, bool withWaysOut);
    void showCoins(const judge::Mismatch& mismatch);
    void showVectors(std::string_view input);
    void showDialogue(const judge::Failure& failure);

    bool showsInput_ = false;
};

} // namespace reckoner::ui
