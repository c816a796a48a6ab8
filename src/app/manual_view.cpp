#include "app/manual_view.h"

#include "ui/common/colors.h"

#include <QAbstractTextDocumentLayout>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextTable>

namespace reckoner::app {

ManualView::ManualView(QWidget* parent) : QTextBrowser(parent) {
    connect(this, &QTextBrowser::sourceChanged, this, [this](const QUrl& source) {
        loosenLayout();
        document()->setLayoutEnabled(true);
        // Asking for the size finishes the layout, and so sets the scroll bar's range.
        document()->size();
        scrollToHeading(source.fragment());
    });
    reloading_.setSingleShot(true);
    connect(&reloading_, &QTimer::timeout, this, [this] {
        const int place = verticalScrollBar()->value();
        reload();
        verticalScrollBar()->setValue(place);
    });
}

QVariant ManualView::loadResource(int type, const QUrl& name) {
    // Qt's Markdown reader would lay the page out again after each piece that it adds.
    if (type == QTextDocument::MarkdownResource) {
        document()->setLayoutEnabled(false);
    }
    return QTextBrowser::loadResource(type, name);
}

void ManualView::changeEvent(QEvent* event) {
    // Links and table lines keep the colours that they were loaded with.
    if (event->type() == QEvent::StyleChange) {
        reloading_.start();
    }
    QTextBrowser::changeEvent(event);
}

// Qt's Markdown reader makes no anchors of headings.
void ManualView::scrollToHeading(const QString& anchor) {
    static const QRegularExpression kPunctuation("[^\\w -]");
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0 &&
            block.text().toLower().remove(kPunctuation).replace(' ', '-') == anchor) {
            const qreal top = document()->documentLayout()->blockBoundingRect(block).top();
            verticalScrollBar()->setValue(qRound(top - document()->documentMargin()));
            return;
        }
    }
}

// Qt's Markdown reader ignores style sheets, and leaves headings and tables cramped.
void ManualView::loosenLayout() {
    document()->setDocumentMargin(20);
    QTextCursor edit(document());
    edit.beginEditBlock();
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        QTextBlockFormat format = block.blockFormat();
        if (format.headingLevel() > 0) {
            format.setTopMargin(block.position() == 0 ? 0 : 22);
            format.setBottomMargin(8);
        } else if (format.hasProperty(QTextFormat::BlockCodeFence)) {
            format.setLeftMargin(16);
            format.setNonBreakableLines(false);
        }
        QTextCursor(block).setBlockFormat(format);
    }
    for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorderCollapse(false);
            format.setBorder(0.5);
            format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
            format.setCellSpacing(0);
            format.setBorderBrush(ui::colors().line);
            format.setCellPadding(6);
            format.setTopMargin(8);
            format.setBottomMargin(8);
            table->setFormat(format);
        }
    }
    edit.endEditBlock();
}

} // namespace reckoner::app
