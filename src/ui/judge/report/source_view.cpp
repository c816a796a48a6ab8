#include "ui/judge/report/source_view.h"

#include "judge/output/comparison.h"
#include "judge/run/source_text.h"
#include "models/common/strings.h"
#include "ui/common/theme.h"

#include <QApplication>
#include <QScrollBar>
#include <QTextBlock>

#include <algorithm>

namespace reckoner::ui {
namespace {

constexpr int kMostSourceLines = 20'000;
constexpr std::size_t kLongestSourceLine = 400;

QString kindTitle(judge::FindingKind kind) {
    using enum judge::FindingKind;
    switch (kind) {
    case Error:
        return SourceView::tr("Error:");
    case Crash:
        return SourceView::tr("Crash:");
    case Memory:
        return SourceView::tr("Memory:");
    case Advice:
        return SourceView::tr("Advice:");
    case Ansi:
        return SourceView::tr("Not ANSI C:");
    case Warning:
        break;
    }
    return SourceView::tr("Warning:");
}

bool isGrave(const judge::Finding& finding) {
    return finding.kind <= judge::FindingKind::Memory;
}

/// What wraps keeps clear of the first `gutter` pixels.
void startLine(QTextCursor& cursor, const QBrush& background, int gutter = 0) {
    QTextBlockFormat format;
    format.setBackground(background);
    format.setLeftMargin(gutter);
    format.setTextIndent(-gutter);
    if (cursor.atStart()) {
        cursor.setBlockFormat(format);
    } else {
        cursor.insertBlock(format, {});
    }
}

QTextCharFormat inColour(const QColor& colour, QFont::Weight weight = QFont::Normal) {
    QTextCharFormat format;
    format.setForeground(colour);
    format.setFontWeight(weight);
    return format;
}

} // namespace

SourceView::SourceView(QWidget* parent) : QTextEdit(parent) {
    setRole(this, "mono");
    setReadOnly(true);
    setAcceptDrops(false);
    setTabChangesFocus(true);
    setUndoRedoEnabled(false);
    setAccessibleName(tr("The source, with its findings"));
}

void SourceView::showSource(const judge::Submission& submission, const std::vector<judge::Finding>& findings) {
    auto files =
        submission.language == judge::Language::Executable ? std::vector<judge::SubmissionFile>() : submission.files;
    const auto isSame = [](const auto& one, const auto& other) {
        return one.name == other.name && one.content == other.content;
    };
    if (findings != findings_ || !std::ranges::equal(files, files_, isSame)) {
        files_ = std::move(files);
        findings_ = findings;
        fill();
    }
}

void SourceView::showMarked(const judge::Submission& submission, std::vector<std::set<std::size_t>> lines) {
    files_ = submission.files;
    findings_.clear();
    markedLines_ = std::move(lines);
    fill();
}

void SourceView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange && !files_.empty()) {
        fill();
    }
    QTextEdit::changeEvent(event);
}

void SourceView::showEvent(QShowEvent* event) {
    QTextEdit::showEvent(event);
    revealFirstFinding();
}

void SourceView::fill() {
    ensurePolished(); // The gutter is measured in the theme's font.
    clear();
    blockToReveal_ = 0;
    QTextCursor cursor(document());
    cursor.beginEditBlock();
    for (const judge::SubmissionFile& file : files_) {
        addFile(cursor, file);
    }
    cursor.endEditBlock();
    revealFirstFinding();
}

void SourceView::addFile(QTextCursor& cursor, const judge::SubmissionFile& file) {
    if (files_.size() > 1) {
        startLine(cursor, colors().sunken);
        cursor.insertText(toQt(judge::visibleLine(file.name)), inColour(colors().text, QFont::Bold));
    }
    const auto lines = judge::sourceLines(file.content);
    const auto place = static_cast<std::size_t>(&file - files_.data());
    const auto digits = static_cast<int>(QString::number(lines.size()).size());
    const int gutter = fontMetrics().horizontalAdvance(QString(digits + 2, ' '));
    for (std::size_t number = 0; number <= lines.size(); ++number) {
        // A compiler may point past the last line.
        const auto isHere = [&](const judge::Finding& finding) {
            return finding.file == file.name && std::min(finding.line, lines.size()) == number;
        };
        const auto first = std::ranges::find_if(findings_, isHere);
        const bool isMarked = first != findings_.end();
        if (number > 0 && (isMarked || cursor.blockNumber() < kMostSourceLines)) {
            const bool isShared = place < markedLines_.size() && markedLines_[place].contains(number);
            const QBrush plain = isShared ? QBrush(colors().accentTint) : QBrush();
            startLine(cursor, isMarked ? QBrush(isGrave(*first) ? colors().badTint : colors().warningTint) : plain,
                      gutter);
            cursor.insertText(QString(isShared ? "%1= " : "%1  ").arg(number, digits), inColour(colors().muted));
            cursor.insertText(toQt(judge::visibleText(lines[number - 1], kLongestSourceLine)).replace('\t', "    "),
                              inColour(colors().text));
        }
        for (auto finding = first; finding != findings_.end();
             finding = std::find_if(finding + 1, findings_.end(), isHere)) {
            addFinding(cursor, *finding);
        }
    }
}

void SourceView::addFinding(QTextCursor& cursor, const judge::Finding& finding) {
    startLine(cursor, isGrave(finding) ? colors().badTint : colors().warningTint);
    QTextCharFormat prose = inColour(isGrave(finding) ? colors().bad : colors().warning, QFont::Bold);
    prose.setFontFamilies(QApplication::font().families());
    cursor.insertText(kindTitle(finding.kind) + ' ', prose);
    prose.setFontWeight(QFont::Normal);
    cursor.insertText(toQt(finding.message), prose);
    if (&finding == &findings_.front()) {
        blockToReveal_ = cursor.blockNumber();
    }
}

/// A hidden view has no size yet to centre anything in.
void SourceView::revealFirstFinding() {
    if (isVisible() && blockToReveal_ >= 0) {
        setTextCursor(QTextCursor(document()->findBlockByNumber(std::exchange(blockToReveal_, -1))));
        verticalScrollBar()->setValue(verticalScrollBar()->value() + cursorRect().top() - (viewport()->height() / 2));
    }
}

} // namespace reckoner::ui
