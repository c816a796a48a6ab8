#include "ui/chess/explain/reason_delegate.h"

#include "ui/chess/board/badge.h"
#include "ui/common/colors.h"

#include <QAbstractItemView>
#include <QPainter>

namespace reckoner::ui {
namespace {

constexpr int kRowPadding = 4;
constexpr int kRowGap = 8;
constexpr int kSentenceFlags = Qt::AlignLeft | Qt::AlignTop | int{Qt::TextWordWrap};

QFont emboldened(QFont font, qreal scale = 1) {
    font.setBold(true);
    font.setPointSizeF(QFontInfo(font).pointSizeF() * scale);
    return font;
}

int chipWidth(const QStyleOptionViewItem& option, const QModelIndex& index) {
    const QString move = index.data(ReasonDelegate::MoveRole).toString();
    return move.isEmpty() ? 0 : QFontMetrics(emboldened(option.font)).horizontalAdvance(move) + 2 * kRowGap;
}

QRect sentenceArea(const QRect& row, const QStyleOptionViewItem& option, const QModelIndex& index) {
    const int chip = chipWidth(option, index);
    return row.adjusted(kRowPadding + option.fontMetrics.height() + kRowGap, kRowPadding,
                        -kRowPadding - (chip > 0 ? chip + kRowPadding : 0), -kRowPadding);
}

} // namespace

ReasonDelegate::ReasonDelegate(QAbstractItemView* view) : QStyledItemDelegate(view), view_(view) {}

QSize ReasonDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const int width = view_->viewport()->width();
    if (!index.data(BadgeRole).isValid()) {
        return {width, option.fontMetrics.height() + (index.row() == 0 ? 2 : 10)};
    }
    const QRect room = sentenceArea({0, 0, width, 10000}, option, index);
    return {width,
            option.fontMetrics.boundingRect(room, kSentenceFlags, index.data().toString()).height() + 2 * kRowPadding};
}

void ReasonDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const Colors& theme = colors();
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    if (!index.data(BadgeRole).isValid()) {
        painter->setFont(emboldened(option.font, 0.9));
        painter->setPen(theme.muted);
        painter->drawText(option.rect.adjusted(kRowPadding, 0, 0, -2), Qt::AlignBottom, index.data().toString());
        painter->restore();
        return;
    }
    const bool hasFocus = option.state.testFlag(QStyle::State_HasFocus);
    if (hasFocus || option.state.testFlag(QStyle::State_MouseOver)) {
        painter->setPen(hasFocus ? QPen(theme.accent, 2) : QPen(Qt::NoPen));
        painter->setBrush(theme.sunken);
        painter->drawRoundedRect(option.rect.adjusted(1, 1, -1, -1), 6, 6);
    }
    const int line = option.fontMetrics.height();
    paintBadge(*painter, QRect(option.rect.topLeft() + QPoint(kRowPadding, kRowPadding), QSize(line, line)),
               static_cast<Badge>(index.data(BadgeRole).toInt()));
    painter->setFont(option.font);
    painter->setPen(theme.text);
    painter->drawText(sentenceArea(option.rect, option, index), kSentenceFlags, index.data().toString());

    if (const int width = chipWidth(option, index); width > 0) {
        const QRect chip(option.rect.right() - kRowPadding - width + 1, option.rect.top() + 2, width,
                         line + 2 * kRowPadding - 4);
        painter->setPen(Qt::NoPen);
        painter->setBrush(theme.accent);
        painter->drawRoundedRect(chip, 5, 5);
        painter->setFont(emboldened(option.font));
        painter->setPen(theme.onAccent);
        painter->drawText(chip, Qt::AlignCenter, index.data(MoveRole).toString());
    }
    painter->restore();
}

} // namespace reckoner::ui
