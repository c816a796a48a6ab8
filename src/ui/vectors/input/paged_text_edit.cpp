#include "ui/vectors/input/paged_text_edit.h"

#include "ui/common/colors.h"
#include "ui/common/undo_keys.h"

#include <QMimeData>
#include <QScopedValueRollback>

namespace reckoner::ui {
namespace {

bool separatesEntries(QChar c) {
    return c.isSpace() || c == ',' || c == ';';
}

} // namespace

PagedTextEdit::PagedTextEdit(QWidget* parent) : QPlainTextEdit(parent) {
    setUndoRedoEnabled(false);
    shareUndoKeys(*this);
    setTabChangesFocus(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    // Dropped files and text go to the window.
    setAcceptDrops(false);
    viewport()->setAcceptDrops(false);
    document()->setDocumentMargin(1);
    connect(document(), &QTextDocument::contentsChange, this, &PagedTextEdit::takeEdit);
    connect(this, &QPlainTextEdit::selectionChanged, this, [this] {
        const QTextCursor cursor = textCursor();
        allSelected_ = cursor.hasSelection() && cursor.selectionEnd() - cursor.selectionStart() == end_ - start_;
    });
}

QSize PagedTextEdit::sizeHint() const {
    return {120, 2 * fontMetrics().lineSpacing() + 15};
}

void PagedTextEdit::setWholeText(const QString& text) {
    if (text != text_) {
        text_ = text;
        mistake_ = -1;
        showPage(0);
        // A text that may not fit is shown from its start.
        constexpr qsizetype kSureToFit = 50;
        goTo(text_.size() > kSureToFit ? 0 : text_.size());
    }
}

qsizetype PagedTextEdit::boundaryAfter(qsizetype index) const {
    if (index <= 0 || index >= text_.size()) {
        return index <= 0 ? 0 : text_.size();
    }
    const qsizetype latest = std::min(index + kPageLength / 4, text_.size());
    while (index < latest && (!separatesEntries(text_[index - 1]) || separatesEntries(text_[index]))) {
        ++index;
    }
    return index < text_.size() && text_[index].isLowSurrogate() ? index + 1 : index;
}

void PagedTextEdit::showPage(qsizetype start) {
    const bool fitsWhole = text_.size() <= 2 * kPageLength;
    // The last page is never short: to select its only word would be to select the whole text.
    const qsizetype latestStart = text_.size() - kPageLength / 2;
    start_ = fitsWhole ? 0 : std::min(start, boundaryAfter(latestStart));
    end_ = boundaryAfter(start_ + kPageLength);
    if (fitsWhole || end_ > latestStart) {
        end_ = text_.size();
    }
    const QScopedValueRollback guard(turning_, true);
    setPlainText(text_.mid(start_, end_ - start_));
    allSelected_ = false;
    underlineMistake();
    emit pageChanged();
}

void PagedTextEdit::goTo(qsizetype index) {
    if (index < start_ || index > end_) {
        showPage(boundaryAfter(index - kPageLength / 2));
    }
    QTextCursor cursor = textCursor();
    cursor.setPosition(std::clamp(static_cast<int>(index - start_), 0, document()->characterCount() - 1));
    setTextCursor(cursor);
}

void PagedTextEdit::turnPage(bool forwards) {
    if (forwards ? end_ < text_.size() : start_ > 0) {
        showPage(forwards ? end_ : boundaryAfter(start_ - kPageLength));
    }
}

void PagedTextEdit::takeEdit() {
    if (turning_) {
        return;
    }
    // toPlainText() would turn no-break spaces, which group digits, into spaces, which separate entries.
    const QString page = document()->toRawText().replace(QChar::ParagraphSeparator, u'\n');
    if (page == QStringView(text_).sliced(start_, end_ - start_)) {
        return;
    }
    if (std::exchange(allSelected_, false)) {
        start_ = 0;
        end_ = text_.size();
    }
    text_.replace(start_, end_ - start_, page);
    end_ = start_ + page.size();
    emit pageChanged();
    emit typed(text_);
}

void PagedTextEdit::insertFromMimeData(const QMimeData* source) {
    const QString inserted = source->text().replace("\r\n", "\n").replace('\r', '\n');
    const QTextCursor cursor = textCursor();
    const qsizetype from = allSelected_ ? 0 : start_ + cursor.selectionStart();
    const qsizetype to = allSelected_ ? text_.size() : start_ + cursor.selectionEnd();
    text_.replace(from, to - from, inserted);
    mistake_ = -1;
    showPage(start_ > from ? 0 : start_);
    goTo(from + (inserted.size() > kPageLength ? 0 : inserted.size()));
    emit pasted(text_);
}

QMimeData* PagedTextEdit::createMimeDataFromSelection() const {
    const QTextCursor cursor = textCursor();
    const qsizetype length = cursor.selectionEnd() - cursor.selectionStart();
    auto* copied = new QMimeData;
    copied->setText(length == end_ - start_ ? text_ : text_.mid(start_ + cursor.selectionStart(), length));
    return copied;
}

void PagedTextEdit::markMistake(qsizetype index) {
    mistake_ = index;
    underlineMistake();
}

void PagedTextEdit::underlineMistake() {
    if (mistake_ < start_ || mistake_ >= end_) {
        setExtraSelections({});
        return;
    }
    qsizetype wordEnd = mistake_ + 1;
    while (wordEnd < end_ && !text_[wordEnd].isSpace() && text_[wordEnd] != ';' &&
           !QStringView(text_).sliced(wordEnd).startsWith(u", ")) {
        ++wordEnd;
    }
    QTextEdit::ExtraSelection mark{QTextCursor(document()), {}};
    mark.cursor.setPosition(static_cast<int>(mistake_ - start_));
    mark.cursor.setPosition(static_cast<int>(wordEnd - start_), QTextCursor::KeepAnchor);
    mark.format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
    mark.format.setUnderlineColor(colors().bad);
    mark.format.setBackground(colors().badTint);
    setExtraSelections({mark});
}

void PagedTextEdit::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        underlineMistake();
    }
    QPlainTextEdit::changeEvent(event);
}

void PagedTextEdit::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::MoveToStartOfDocument) || event->matches(QKeySequence::MoveToEndOfDocument)) {
        goTo(event->matches(QKeySequence::MoveToEndOfDocument) ? text_.size() : 0);
    } else if (isPaged() &&
               (event->matches(QKeySequence::MoveToNextPage) || event->matches(QKeySequence::MoveToPreviousPage))) {
        turnPage(event->matches(QKeySequence::MoveToNextPage));
    } else {
        QPlainTextEdit::keyPressEvent(event);
    }
}

} // namespace reckoner::ui
