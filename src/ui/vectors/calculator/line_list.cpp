#include "ui/vectors/calculator/line_list.h"

#include "ui/common/theme.h"
#include "ui/vectors/calculator/line_editor.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>

namespace reckoner::ui {
namespace {

constexpr int kLineResultRole = Qt::UserRole;
constexpr int kLineFailedRole = Qt::UserRole + 1;
constexpr int kLinePlaceRole = Qt::UserRole + 2;
constexpr int kLineInset = 9;

class LineDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
        return {0, option.fontMetrics.height() + 7};
    }

    // The result starts at the middle, as it does beside the editor, unless the line needs more.
    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        const bool isChosen = option.state.testFlag(QStyle::State_Selected);
        painter->setPen(option.state.testFlag(QStyle::State_HasFocus) ? QPen(colors().accent, 2) : QPen(Qt::NoPen));
        painter->setBrush(isChosen ? QBrush(colors().accentTint) : QBrush());
        painter->drawRoundedRect(QRectF(option.rect).adjusted(1, 1, -1, -1), 5, 5);

        const QRect area = option.rect.adjusted(kLineInset, 0, -kLineInset, 0);
        const QFontMetrics& metrics = option.fontMetrics;
        const QString line = metrics.elidedText(index.data().toString(), Qt::ElideRight, area.width() * 2 / 3);
        const int split = std::max(area.width() / 2 + 4, metrics.horizontalAdvance(line) + 2 * kLineInset);
        const QPoint baseline(area.left(), area.top() + (area.height() - metrics.height()) / 2 + metrics.ascent() - 1);
        painter->setFont(option.font);
        painter->setPen(colors().text);
        painter->drawText(baseline, line);
        painter->setPen(index.data(kLineFailedRole).toBool() ? colors().bad
                        : isChosen                           ? colors().text
                                                             : colors().muted);
        painter->drawText(baseline + QPoint(split, 0), metrics.elidedText(index.data(kLineResultRole).toString(),
                                                                          Qt::ElideRight, area.width() - split));
        underlineMistake(*painter, option.font, line, index.data(kLinePlaceRole).toLongLong(), baseline);
        painter->restore();
    }
};

} // namespace

LineList::LineList(QWidget* parent) : QListWidget(parent) {
    setAccessibleName(tr("Earlier lines"));
    setRole(this, "bare");
    setItemDelegate(new LineDelegate(this));
    setUniformItemSizes(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Maximum);
    connect(this, &QListWidget::itemSelectionChanged, this, [this] {
        if (!isSetting_) {
            emit chosen(selectedItems().isEmpty() ? -1 : row(selectedItems().first()));
        }
    });
    connect(this, &QListWidget::itemDoubleClicked, this,
            [this](const QListWidgetItem* line) { emit editRequested(row(line)); });
}

void LineList::setLines(const QList<models::LineOutcome>& lines, qsizetype chosen) {
    const QScopedValueRollback setting(isSetting_, true);
    const bool hasGrown = count() < lines.size();
    while (count() > lines.size()) {
        delete takeItem(count() - 1);
    }
    for (int index = 0; index < lines.size(); ++index) {
        const models::LineOutcome& outcome = lines[index];
        QListWidgetItem* entry = index < count() ? item(index) : new QListWidgetItem(this);
        entry->setText(outcome.line);
        entry->setData(kLineResultRole, outcome.result);
        entry->setData(kLineFailedRole, outcome.failed);
        entry->setData(kLinePlaceRole, outcome.place);
        entry->setData(Qt::AccessibleDescriptionRole, outcome.result);
        entry->setToolTip(plainToolTip(outcome.line + '\n' + outcome.result));
    }
    setVisible(count() > 0);
    updateGeometry();
    if (chosen >= 0 && chosen < count()) {
        setCurrentRow(static_cast<int>(chosen), QItemSelectionModel::ClearAndSelect);
    } else {
        clearSelection();
    }
    if (hasGrown && selectedItems().isEmpty()) {
        scrollToBottom();
    }
}

QSize LineList::sizeForRows(int rows) const {
    return {0, std::min(count(), rows) * std::max(sizeHintForRow(0), 1) + 2 * frameWidth()};
}

// The plot keeps most of a small window.
QSize LineList::sizeHint() const {
    constexpr int kOtherHeight = 420;
    return sizeForRows(std::max(2, (window()->height() - kOtherHeight) / 2 / std::max(sizeHintForRow(0), 1)));
}

QSize LineList::minimumSizeHint() const {
    return sizeForRows(1);
}

void LineList::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_F2) {
        emit editRequested(currentRow());
    } else if (key == Qt::Key_Delete || key == Qt::Key_Backspace) {
        emit removeRequested(currentRow());
    } else if (key == Qt::Key_Escape) {
        emit chosen(-1);
    } else {
        QListWidget::keyPressEvent(event);
    }
}

void LineList::resizeEvent(QResizeEvent* event) {
    QListWidget::resizeEvent(event);
    updateGeometry();
    scrollToItem(selectedItems().value(0, item(count() - 1)));
}

} // namespace reckoner::ui
