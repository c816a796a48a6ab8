#pragma once

#include "models/chess/practice/practice_model.h"

#include <QStyledItemDelegate>

namespace reckoner::ui {

/// Paints a row of a models::EntryList: a small diagram, and its number and title over its detail. The tool tip has
/// the text in full.
class EntryDelegate : public QStyledItemDelegate {
    Q_OBJECT

public:
    EntryDelegate(const models::PracticeModel& practice, QObject* parent);

    static int rowHeight(const QFontMetrics& metrics);

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    bool helpEvent(QHelpEvent* event, QAbstractItemView* view, const QStyleOptionViewItem& option,
                   const QModelIndex& index) override;

private:
    const models::PracticeModel& practice_;
};

} // namespace reckoner::ui
