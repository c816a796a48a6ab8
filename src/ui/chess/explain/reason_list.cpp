#include "ui/chess/explain/reason_list.h"

#include "engines/chess/explain/phrases.h"
#include "models/common/strings.h"
#include "ui/chess/board/badge.h"
#include "ui/chess/explain/reason_delegate.h"

#include <QMouseEvent>

namespace reckoner::ui {
namespace {

Badge badgeFor(chess::Finding finding) {
    switch (finding) {
    case chess::Finding::Attacks:
        return Badge::Attack;
    case chess::Finding::Works:
        return Badge::Yes;
    case chess::Finding::OwnPiece:
    case chess::Finding::NoCandidate:
    case chess::Finding::Stuck:
        return Badge::Neutral;
    default:
        return Badge::No;
    }
}

} // namespace

ReasonList::ReasonList(QWidget* parent) : QListWidget(parent) {
    setItemDelegate(new ReasonDelegate(this));
    setMouseTracking(true);
    setFocusPolicy(Qt::TabFocus);
    setSelectionMode(NoSelection);
    setResizeMode(Adjust);
    setWordWrap(true);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(this, &QListWidget::currentRowChanged, this, [this](int row) {
        if (hasFocus()) {
            pointAt(row);
        }
    });
}

void ReasonList::setAssessment(const models::Assessment& assessment) {
    pointAt(-1);
    clear();
    rows_.clear();
    std::optional<chess::Topic> topic;
    for (const chess::Reason& reason : assessment.explanation.reasons) {
        if (std::exchange(topic, reason.topic) != reason.topic) {
            addHeading(toQt(chess::topicTitle(reason.topic)));
        }
        addReason(reason, *assessment.position);
    }
    if (!assessment.oddities.empty()) {
        addHeading(toQt(chess::kOdditiesTitle));
    }
    for (const chess::Oddity& oddity : assessment.oddities) {
        rows_.append(Row{{oddity.squares}});
        (new QListWidgetItem(toQt(oddity.text), this))
            ->setData(ReasonDelegate::BadgeRole, static_cast<int>(Badge::Oddity));
    }
    // The focus is shown on the current row, so there must be one. Row 0 is a heading.
    if (hasFocus()) {
        setCurrentRow(1);
    }
}

void ReasonList::addHeading(const QString& title) {
    rows_.append(Row{});
    (new QListWidgetItem(title, this))->setFlags(Qt::NoItemFlags);
}

void ReasonList::addReason(const chess::Reason& reason, const chess::Position& position) {
    rows_.append(Row{{reason.squares, reason.arrows}});
    auto* item = new QListWidgetItem(toQt(reason.text));
    item->setData(ReasonDelegate::BadgeRole, static_cast<int>(badgeFor(reason.finding)));
    if (!reason.moves.empty()) {
        rows_.last().move = reason.moves.front();
        const QString name = toQt(chess::nameChoice(position, reason.moves));
        item->setData(ReasonDelegate::MoveRole, name);
        item->setData(Qt::AccessibleDescriptionRole, tr("Press Enter to play %1").arg(name));
    }
    addItem(item);
}

void ReasonList::mouseMoveEvent(QMouseEvent* event) {
    pointAt(indexAt(event->pos()).row());
    viewport()->setCursor(rows_.value(pointedRow_).move ? Qt::PointingHandCursor : Qt::ArrowCursor);
    QListWidget::mouseMoveEvent(event);
}

void ReasonList::mouseReleaseEvent(QMouseEvent* event) {
    const int pressedRow = currentRow();
    QListWidget::mouseReleaseEvent(event);
    if (event->button() == Qt::LeftButton && indexAt(event->pos()).row() == pressedRow) {
        play(pressedRow);
    }
}

// The second half of a double click must not play a move of the next position.
void ReasonList::mouseDoubleClickEvent(QMouseEvent* /*event*/) {}

void ReasonList::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_Space) {
        play(currentRow());
    } else {
        QListWidget::keyPressEvent(event);
    }
}

void ReasonList::leaveEvent(QEvent* event) {
    pointAt(hasFocus() ? currentRow() : -1);
    QListWidget::leaveEvent(event);
}

void ReasonList::focusInEvent(QFocusEvent* event) {
    QListWidget::focusInEvent(event);
    pointAt(currentRow());
}

void ReasonList::focusOutEvent(QFocusEvent* event) {
    QListWidget::focusOutEvent(event);
    pointAt(-1);
}

void ReasonList::pointAt(int row) {
    if (row != std::exchange(pointedRow_, row)) {
        emit pointed(rows_.value(row).spotlight);
    }
}

void ReasonList::play(int row) {
    if (const std::optional<chess::Move> move = rows_.value(row).move) {
        emit moveChosen(move->from(), move->to());
    }
}

} // namespace reckoner::ui
