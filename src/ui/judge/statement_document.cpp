#include "ui/judge/statement_document.h"

#include "judge/exercises/statement_products.h"
#include "models/common/strings.h"
#include "ui/common/colors.h"

#include <QFontDatabase>
#include <QTextBlock>
#include <QTextCursor>
#include <QTextDocument>

namespace reckoner::ui {

QString typesetStatement(const judge::Exercise& exercise) {
    constexpr int kParagraphGap = 10;
    QFont codeFont;
    codeFont.setFamily(QFontDatabase::systemFont(QFontDatabase::FixedFont).family());
    QTextDocument document;
    document.setIndentWidth(2 * kParagraphGap);
    document.setMarkdown(toQt(judge::escapingProducts(fullStatement(exercise))),
                         QTextDocument::MarkdownFeatures(QTextDocument::MarkdownDialectGitHub) |
                             QTextDocument::MarkdownNoHTML);
    const auto isCode = [](const QTextBlock& block) {
        return block.blockFormat().hasProperty(QTextFormat::BlockCodeFence);
    };
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        QTextCursor cursor(block);
        QTextBlockFormat format;
        format.setTopMargin(0);
        format.setBottomMargin(isCode(block) && isCode(block.next()) ? 0 : kParagraphGap);
        if (isCode(block)) {
            format.setBackground(colors().sunken);
            format.setTextIndent(kParagraphGap);
            format.setNonBreakableLines(false);
        }
        cursor.mergeBlockFormat(format);
        for (const QTextLayout::FormatRange& range : block.textFormats()) {
            if (isCode(block) || range.format.hasProperty(QTextFormat::FontFamilies)) {
                QTextCharFormat code;
                code.setFont(codeFont);
                cursor.setPosition(block.position() + range.start);
                cursor.setPosition(block.position() + range.start + range.length, QTextCursor::KeepAnchor);
                cursor.setCharFormat(code);
            }
        }
    }
    return document.toHtml();
}

} // namespace reckoner::ui
