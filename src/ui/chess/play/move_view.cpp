#include "ui/chess/play/move_view.h"

#include "models/chess/play/score_sheet.h"
#include "ui/common/colors.h"

#include <QMouseEvent>
#include <QScrollBar>
#include <QTextBlockFormat>

namespace reckoner::ui {
namespace {

QTextBlockFormat paragraphFormat(int depth) {
    constexpr int kDeepestIndent = 6;
    QTextBlockFormat format;
    format.setLeftMargin(12 * std::min(depth, kDeepestIndent));
    format.setBottomMargin(4);
    format.setLineHeight(115, QTextBlockFormat::ProportionalHeight);
    return format;
}

QTextCharFormat wordFormat(int depth, bool isComment) {
    QTextCharFormat format;
    format.setForeground(isComment ? colors().muted : colors().text);
    format.setFontItalic(isComment);
    format.setFontWeight(depth == 0 && !isComment ? QFont::DemiBold : QFont::Normal);
    return format;
}

} // namespace

MoveView::MoveView(QWidget* parent) : QTextBrowser(parent) {
    setTextInteractionFlags(Qt::NoTextInteraction);
    setFocusPolicy(Qt::StrongFocus);
    setUndoRedoEnabled(false);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    setMinimumHeight(48);
}

void MoveView::setGame(const chess::Entry& entry) {
    entry_ = {.start = entry.start, .game = entry.game};
    marked_ = chess::GameTree::kRoot;
    typeset();
}

void MoveView::mark(Node node) {
    marked_ = node;
    ExtraSelection selection{selectionOf(node), {}};
    selection.format.setBackground(colors().accent);
    selection.format.setForeground(colors().onAccent);
    setExtraSelections({selection});
    selection.cursor.clearSelection();
    setTextCursor(selection.cursor);
}

QPoint MoveView::centreOf(Node node) const {
    QTextCursor cursor = selectionOf(node);
    cursor.setPosition((cursor.selectionStart() + cursor.selectionEnd()) / 2);
    return cursorRect(cursor).center();
}

void MoveView::mousePressEvent(QMouseEvent* event) {
    const int position = cursorForPosition(event->pos()).position();
    if (const auto span = std::ranges::lower_bound(spans_, position, {}, &Span::end); span != spans_.end()) {
        emit chosen(span->node);
    }
}

void MoveView::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    emit activated();
}

void MoveView::resizeEvent(QResizeEvent* event) {
    QTextBrowser::resizeEvent(event);
    ensureCursorVisible();
}

void MoveView::changeEvent(QEvent* event) {
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::PaletteChange && !spans_.empty()) {
        typeset();
        mark(marked_);
    }
}

void MoveView::typeset() {
    const int scrolled = verticalScrollBar()->value();
    spans_.clear();
    clear();
    QTextCursor cursor(document());
    cursor.beginEditBlock();
    for (const models::SheetParagraph& paragraph : models::scoreSheetOf(entry_)) {
        const QTextBlockFormat format = paragraphFormat(paragraph.depth);
        spans_.empty() ? cursor.setBlockFormat(format) : cursor.insertBlock(format);
        const std::array formats{wordFormat(paragraph.depth, false), wordFormat(paragraph.depth, true)};
        for (const models::SheetWord& word : paragraph.words) {
            const int begin = cursor.position();
            cursor.insertText(word.text + ' ', formats.at(word.isComment ? 1 : 0));
            spans_.push_back({begin, cursor.position() - 1, word.node, word.isComment});
        }
    }
    cursor.endEditBlock();
    verticalScrollBar()->setValue(scrolled);
}

QTextCursor MoveView::selectionOf(Node node) const {
    QTextCursor cursor(document());
    const auto span =
        std::ranges::find_if(spans_, [node](const Span& one) { return one.node == node && !one.isComment; });
    if (span != spans_.end()) {
        cursor.setPosition(span->begin);
        cursor.setPosition(span->end, QTextCursor::KeepAnchor);
    }
    return cursor;
}

} // namespace reckoner::ui
