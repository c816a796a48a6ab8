#pragma once

#include "models/chess/chess_models.h"

#include <QMenu>

namespace reckoner::ui {

class BoardPresenter;

/// The commands that copy the answer, the position or its diagram, and the one that pastes.
class ClipboardActions : public QObject {
    Q_OBJECT

public:
    ClipboardActions(models::ChessModels& models, const BoardPresenter& presenter, QWidget& tab);

    QMenu* menu() const { return menu_; }

    /// The solution on the Solve page; elsewhere, the verdict with its reasons.
    void copyAnswer();

signals:
    void succeeded(const QString& text);
    void failed(const QString& text);

private:
    void copyAs(chess::Format format, const QString& confirmation);
    void copy(const std::string& text, const QString& confirmation);
    void copyDiagram();
    void paste();

    models::ChessModels& models_;
    const BoardPresenter& presenter_;
    QMenu* menu_;
};

} // namespace reckoner::ui
