#include "ui/chess/solve/row_delegate.h"

#include "models/common/strings.h"
#include "ui/common/colors.h"

#include <QPainter>
#include <QTreeView>

namespace reckoner::ui {
namespace {

constexpr QPoint kRowInset(6, 3);

QColor inkOf(const chess::SolutionNode& node) {
    if (node.role == chess::MoveRole::Refutation) {
        return colors().bad;
    }
    return node.dual && node.role != chess::MoveRole::Threat ? colors().warning : colors().text;
}

} // namespace

RowDelegate::RowDelegate(const models::SolutionTree& tree, QTreeView* view)
    : QStyledItemDelegate(view), tree_(tree), view_(*view) {}

std::vector<RowDelegate::Word> RowDelegate::wordsOf(const QModelIndex& index) const {
    int width = view_.viewport()->width() - kRowInset.x();
    for (QModelIndex level = index; level.isValid(); level = level.parent()) {
        width -= view_.indentation();
    }
    const models::SolutionTree::Parts& parts = tree_.partsAt(index);
    std::vector<Word> words;
    QPoint next = kRowInset;
    for (std::size_t part = 0; part < parts.size(); ++part) {
        Word word{toQt(parts[part].text + (part + 1 < parts.size() ? parts[part + 1].gap : "")), view_.font(), {}};
        word.font.setBold(parts[part].node->role == chess::MoveRole::Key);
        word.font.setItalic(parts[part].node->role == chess::MoveRole::Threat);
        const QSize size(QFontMetrics(word.font).horizontalAdvance(word.text), view_.fontMetrics().height());
        if (part > 0 && next.x() + size.width() > width) {
            next = {3 * kRowInset.x(), next.y() + size.height()};
        }
        word.area = {next, size};
        next.rx() += size.width();
        words.push_back(std::move(word));
    }
    return words;
}

std::size_t RowDelegate::partAt(const QModelIndex& index, QPoint point) const {
    const auto hasBegun = [&](const Word& word) {
        const int y = std::max(point.y(), kRowInset.y());
        return y > word.area.bottom() || (y >= word.area.top() && point.x() >= word.area.left());
    };
    return std::max<std::size_t>(std::ranges::count_if(wordsOf(index), hasBegun), 1) - 1;
}

void RowDelegate::initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const {
    QStyledItemDelegate::initStyleOption(option, index);
    if (tree_.partsAt(index).empty()) {
        option->font.setBold(true);
        option->fontMetrics = QFontMetrics(option->font);
        option->palette.setColor(QPalette::Text, colors().muted);
    } else {
        option->text.clear();
    }
}

void RowDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    QStyledItemDelegate::paint(painter, option, index);
    const std::vector<Word> words = wordsOf(index);
    painter->save();
    for (std::size_t part = 0; part < words.size(); ++part) {
        const chess::SolutionRow::Part& move = tree_.partsAt(index)[part];
        const QRect area = words[part].area.translated(option.rect.topLeft());
        painter->setFont(words[part].font);
        painter->setPen(inkOf(*move.node));
        painter->drawText(area, Qt::TextDontClip, words[part].text);
        if (option.state.testFlag(QStyle::State_Selected) && part == marked_ && words.size() > 1) {
            const int width = painter->fontMetrics().horizontalAdvance(toQt(move.text));
            painter->fillRect(area.left(), area.bottom() - 1, width, 2, colors().accent);
        }
    }
    painter->restore();
}

QSize RowDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const std::vector<Word> words = wordsOf(index);
    return words.empty() ? QStyledItemDelegate::sizeHint(option, index)
                         : QSize(0, words.back().area.bottom() + 1 + kRowInset.y());
}

} // namespace reckoner::ui
