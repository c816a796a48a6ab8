#pragma once

#include <QStyledItemDelegate>

class QAbstractItemView;

namespace reckoner::ui {

/// Paints a sentence, wrapped, between its badge and the move that it offers. A row with no badge is a heading.
class ReasonDelegate : public QStyledItemDelegate {
    Q_OBJECT

public:
    enum Role { BadgeRole = Qt::UserRole, MoveRole };

    explicit ReasonDelegate(QAbstractItemView* view);

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    QAbstractItemView* view_;
};

} // namespace reckoner::ui
