#include "ui/change/drawer_editor.h"

#include "models/common/strings.h"
#include "ui_drawer_editor.h"

#include <QSpinBox>
#include <QWheelEvent>

namespace reckoner::ui {
namespace {

/// Scrolling the panel past a count must not change it.
class DrawerCount : public QSpinBox {
public:
    explicit DrawerCount(QWidget* parent) : QSpinBox(parent) {
        setRange(0, coins::kMaxStockOfOneKind);
        setAlignment(Qt::AlignRight);
        setButtonSymbols(NoButtons);
        setFocusPolicy(Qt::StrongFocus);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }

protected:
    void wheelEvent(QWheelEvent* event) override { hasFocus() ? QSpinBox::wheelEvent(event) : event->ignore(); }
};

} // namespace

DrawerEditor::DrawerEditor(QWidget* parent) : QWidget(parent), form_(std::make_unique<Ui::DrawerEditor>()) {
    form_->setupUi(this);
    form_->counts->setColumnStretch(1, 1);
    form_->counts->setColumnStretch(3, 1);
}

DrawerEditor::~DrawerEditor() = default;

void DrawerEditor::setModel(models::ChangeModel& model) {
    model_ = &model;
    connect(form_->useDrawer, &QCheckBox::clicked, this, [this](bool uses) {
        model_->setUsesDrawer(uses);
        if (uses) {
            emit switchedOn();
        }
    });
    connect(form_->empty, &QPushButton::clicked, model_, &models::ChangeModel::emptyDrawer);
    connect(model_, &models::ChangeModel::stateChanged, this, &DrawerEditor::showDrawer);
    showDrawer();
}

void DrawerEditor::showDrawer() {
    const models::ChangeState& state = model_->state();
    form_->useDrawer->setChecked(state.usesDrawer);
    form_->contents->setVisible(state.usesDrawer);
    if (!state.usesDrawer) {
        return;
    }
    const coins::CoinSet set = state.coinSet();
    if (shownSet_ != set) {
        buildRows(set);
    }
    const coins::Pieces drawer = state.drawer();
    for (const auto& [value, count] : drawer) {
        if (QSpinBox* box = counts_.at(value); box->value() != count) {
            const QSignalBlocker blocker(box);
            box->setValue(static_cast<int>(count));
        }
    }
    form_->total->setText(tr("Holds %1").arg(toQt(coins::formatMoney(set.currency(), coins::worthOf(drawer)))));
}

void DrawerEditor::buildRows(const coins::CoinSet& set) {
    shownSet_ = set;
    counts_.clear();
    while (const std::unique_ptr<QLayoutItem> item{form_->counts->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }
    // Down the first column and then the second, which mostly parts notes from coins.
    const int rows = static_cast<int>(set.pieces().size() + 1) / 2;
    QWidget* previous = form_->useDrawer;
    for (const coins::Money value : set.values()) {
        const int index = static_cast<int>(counts_.size());
        const QString name = toQt(coins::formatBriefly(set.currency(), value));
        auto* label = new QLabel(name, form_->contents);
        auto* box = new DrawerCount(form_->contents);
        label->setContentsMargins(index < rows ? 0 : 8, 0, 0, 0);
        label->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        box->setObjectName(QString("count%1").arg(value));
        box->setAccessibleName(tr("How many of %1").arg(name));
        connect(box, &QSpinBox::valueChanged, this, [this, value](int count) { model_->setDrawerCount(value, count); });
        form_->counts->addWidget(label, index % rows, index / rows * 2);
        form_->counts->addWidget(box, index % rows, index / rows * 2 + 1);
        setTabOrder(previous, box);
        previous = box;
        counts_[value] = box;
    }
}

} // namespace reckoner::ui
