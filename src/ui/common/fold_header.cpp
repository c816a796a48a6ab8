#include "ui/common/fold_header.h"

#include "ui/common/artwork.h"

namespace reckoner::ui {

FoldHeader::FoldHeader(QWidget* parent) : QPushButton(parent) {
    setProperty("role", "fold");
    setCheckable(true);
    setFocusPolicy(Qt::TabFocus);
    const auto showChevron = [this](bool open) {
        setIcon(themedIcon(open ? ":/icons/unfolded.svg" : ":/icons/folded.svg"));
    };
    showChevron(false);
    connect(this, &QPushButton::toggled, this, showChevron);
}

void FoldHeader::fold(QWidget* content) {
    content->setVisible(isChecked());
    connect(this, &QPushButton::toggled, content, &QWidget::setVisible);
}

} // namespace reckoner::ui
