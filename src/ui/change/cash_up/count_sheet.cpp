#include "ui/change/cash_up/count_sheet.h"

#include "engines/change/reading/amount_reader.h"
#include "engines/change/reading/value_lists.h"
#include "models/common/strings.h"
#include "ui/change/money/pile.h"
#include "ui/common/theme.h"
#include "ui/common/undo_keys.h"
#include "ui_count_sheet.h"

#include <QGridLayout>
#include <QPainter>

namespace reckoner::ui {
namespace {

/// The picture, the name, the count and the worth, and then a gap.
constexpr int kCellsInALine = 5;

class PiecePicture : public QWidget {
public:
    explicit PiecePicture(Pile pile) : pile_(std::move(pile)) {
        setSizePolicy(QSizePolicy::MinimumExpanding, QSizePolicy::Expanding);
        setMaximumSize(pile_.piece().isNote ? 170 : 80, 76);
    }

    QSize sizeHint() const override { return {fontMetrics().height() * (pile_.piece().isNote ? 7 : 4) / 2, 0}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        constexpr qreal kLargestCoin = 31;
        const QSizeF room = QSizeF(size()) - QSizeF(2, 2);
        const QSizeF largest = pile_.size().expandedTo({kLargestCoin, kLargestCoin});
        const qreal scale = std::min(room.width() / largest.width(), room.height() / largest.height());
        const QSizeF spare = (QSizeF(size()) - pile_.size() * scale) / 2;
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        pile_.paint(painter, {spare.width(), spare.height()}, scale);
    }

private:
    Pile pile_;
};

/// Notes on the left and coins on the right, or half of each where there is only one of the two.
int linesOnTheLeft(const change::CoinSet& set) {
    const auto all = static_cast<int>(set.pieces().size());
    const auto notes = static_cast<int>(std::ranges::count_if(set.pieces(), &change::Piece::isNote));
    return notes > 0 && notes < all ? notes : (all + 1) / 2;
}

} // namespace

CountSheet::CountSheet(QWidget* parent) : QWidget(parent), form_(std::make_unique<Ui::CountSheet>()) {
    form_->setupUi(this);
    form_->wantedFloat->setMaxLength(change::kMostAmountBytes + 1);
}

CountSheet::~CountSheet() = default;

void CountSheet::setModel(models::ChangeModel& model) {
    model_ = &model;
    connect(form_->wantedFloat, &QLineEdit::textEdited, this,
            [this](const QString& text) { model_->setText(models::ChangeField::Float, text); });
    connect(form_->newDay, &QPushButton::clicked, model_, &models::ChangeModel::startNewDay);
    connect(model_, &models::ChangeModel::stateChanged, this, &CountSheet::showState);
    connect(model_, &models::ChangeModel::answerChanged, this, &CountSheet::showAnswer);
    showState();
    showAnswer();
}

void CountSheet::showState() {
    const models::ChangeState& state = model_->state();
    if (state.page != models::ChangePage::CashUp) {
        return;
    }
    const change::CoinSet set = state.coinSet();
    if (shownSet_ != set) {
        buildLines(set);
    }
    const models::TillDay day = state.day();
    for (const Line& line : lines_) {
        const QString text = day.counted.value(line.value);
        if (line.count->text() != text) {
            line.count->setText(text);
        }
        const Result<std::int64_t> count = change::readCount(text.toStdString());
        line.worth->setText(count && !text.isEmpty() ? toQt(change::formatMoney(set.currency(), *count * line.value))
                                                     : QString());
    }
    if (form_->wantedFloat->text() != day.wantedFloat) {
        form_->wantedFloat->setText(day.wantedFloat);
    }
    form_->newDay->setEnabled(model_->hasCount());
}

void CountSheet::showAnswer() {
    const auto complaint = model_->complaint();
    setTone(form_->wantedFloat,
            complaint && complaint->field == models::ChangeField::Float ? Tone::Bad : Tone::Neutral);
    for (const Line& line : lines_) {
        setTone(line.count, complaint && complaint->value == line.value ? Tone::Bad : Tone::Neutral);
    }
}

void CountSheet::buildLines(const change::CoinSet& set) {
    shownSet_ = set;
    lines_.clear();
    setFocusProxy(nullptr);
    auto* sheet = new QWidget;
    auto* grid = new QGridLayout(sheet);
    grid->setContentsMargins(0, 0, 6, 0);
    grid->setHorizontalSpacing(8);
    grid->setVerticalSpacing(5);
    const int left = linesOnTheLeft(set);
    for (const change::Piece& piece : set.pieces()) {
        const auto index = static_cast<int>(lines_.size());
        lines_.push_back(
            addLine(*grid, set, piece, index < left ? QPoint(0, index) : QPoint(kCellsInALine, index - left)));
    }
    grid->setColumnMinimumWidth(kCellsInALine - 1, kSpacing);
    // Spare room goes to the pictures first.
    for (const int first : {0, kCellsInALine}) {
        grid->setColumnStretch(first, first == 0 ? 4 : 2);
        grid->setColumnStretch(first + kCellsInALine - 1, 1);
    }
    for (int row = 0; row < grid->rowCount(); ++row) {
        grid->setRowStretch(row, 10);
    }
    grid->setRowStretch(grid->rowCount(), 1);
    form_->lines->setWidget(sheet);
    shareUndoKeys(*sheet);

    // The counts enter the Tab order behind the float, which then moves behind them.
    QWidget* previous = form_->wantedFloat;
    for (std::size_t index = 0; index < lines_.size(); ++index) {
        QLineEdit* field = lines_[index].count;
        QLineEdit* next = index + 1 < lines_.size() ? lines_[index + 1].count : form_->wantedFloat;
        connect(field, &QLineEdit::returnPressed, this, [this, next] { moveTo(*next); });
        setTabOrder(std::exchange(previous, field), field);
    }
    setTabOrder(previous, form_->wantedFloat);
    setFocusProxy(lines_.front().count);
}

CountSheet::Line CountSheet::addLine(QGridLayout& grid, const change::CoinSet& set, const change::Piece& piece,
                                     QPoint cell) {
    const QString name = toQt(change::formatBriefly(set.currency(), piece.value));
    const Line line{piece.value, new QLineEdit, new QLabel};
    auto* label = new QLabel(name);
    setRole(label, "strong");
    line.count->setObjectName(QString("counted%1").arg(piece.value));
    line.count->setAccessibleName(tr("How many of %1").arg(name));
    line.count->setMaxLength(change::kMostAmountBytes + 1);
    line.count->setAlignment(Qt::AlignRight);
    line.count->setPlaceholderText("0");
    line.count->setMaximumWidth(fontMetrics().horizontalAdvance("000000") + 24);
    line.worth->setObjectName(QString("worth%1").arg(piece.value));
    line.worth->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    // Room for a usual sum, so that the columns stay put while it is typed.
    line.worth->setMinimumWidth(
        fontMetrics().horizontalAdvance(toQt(change::formatMoney(set.currency(), 88 * piece.value))));
    connect(line.count, &QLineEdit::textEdited, this, [this, value = piece.value](const QString& text) {
        model_->setCounted(value, text);
        emit typed();
    });
    grid.addWidget(new PiecePicture(Pile(piece, toQt(set.currency().issuer), 1)), cell.y(), cell.x());
    grid.addWidget(label, cell.y(), cell.x() + 1, Qt::AlignRight);
    grid.addWidget(line.count, cell.y(), cell.x() + 2);
    grid.addWidget(line.worth, cell.y(), cell.x() + 3);
    return line;
}

void CountSheet::moveTo(QLineEdit& field) {
    field.setFocus(Qt::TabFocusReason);
    form_->lines->ensureWidgetVisible(&field);
}

} // namespace reckoner::ui
