#include "ui/chess/library/entry_delegate.h"

#include "models/chess/library/entry_list.h"
#include "ui/common/theme.h"

#include <QAbstractItemView>
#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace reckoner::ui {

int EntryDelegate::rowHeight(const QFontMetrics& metrics) {
    return 2 * metrics.height() + 10;
}

void EntryDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const Colors& theme = colors();
    if (option.state.testAnyFlags(QStyle::State_Selected | QStyle::State_MouseOver)) {
        painter->fillRect(option.rect, option.state.testFlag(QStyle::State_Selected) ? theme.accentTint : theme.sunken);
    }
    const QRect room = option.rect.adjusted(8, 5, -8, -5);
    const auto drawLine = [&](int role, const QColor& color, Qt::Alignment alignment) {
        painter->setPen(color);
        painter->drawText(
            room, static_cast<int>(alignment),
            painter->fontMetrics().elidedText(index.data(role).toString().simplified(), Qt::ElideRight, room.width()));
    };
    painter->save();
    QFont font = option.font;
    painter->setFont(font);
    drawLine(Qt::DisplayRole, theme.text, Qt::AlignTop);
    font.setPointSizeF(QFontInfo(font).pointSizeF() * 0.9);
    painter->setFont(font);
    const std::array byStanding{theme.muted, theme.good, theme.warning, theme.bad};
    drawLine(models::EntryList::DetailRole, byStanding.at(index.data(models::EntryList::StandingRole).toInt()),
             Qt::AlignBottom);
    painter->restore();
}

bool EntryDelegate::helpEvent(QHelpEvent* event, QAbstractItemView* view, const QStyleOptionViewItem& /*option*/,
                              const QModelIndex& index) {
    const QString text = index.data().toString() + '\n' + index.data(models::EntryList::DetailRole).toString();
    QToolTip::showText(event->globalPos(), index.isValid() ? plainToolTip(text) : QString(), view);
    return true;
}

} // namespace reckoner::ui
