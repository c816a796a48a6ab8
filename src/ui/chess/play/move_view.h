#pragma once

#include "engines/chess/game/entry.h"

#include <QTextBrowser>

namespace reckoner::ui {

/// A game's moves, comments and variations as running text, with one move marked.
class MoveView : public QTextBrowser {
    Q_OBJECT

public:
    using Node = chess::GameTree::Node;

    explicit MoveView(QWidget* parent = nullptr);

    void setGame(const chess::Entry& entry);
    /// Also scrolls to it.
    void mark(Node node);
    /// The middle of a move's text, in the viewport.
    QPoint centreOf(Node node) const;

signals:
    void chosen(reckoner::chess::GameTree::Node node);
    /// A double click asks to edit what is said about the move.
    void activated();

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    struct Span {
        int begin = 0;
        int end = 0;
        Node node = chess::GameTree::kRoot;
        bool isComment = false;
    };

    void typeset();
    QTextCursor selectionOf(Node node) const;

    chess::Entry entry_;
    Node marked_ = chess::GameTree::kRoot;
    std::vector<Span> spans_;
};

} // namespace reckoner::ui
