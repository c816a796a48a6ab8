#include "ui/judge/classroom/similar_view.h"

#include "models/common/strings.h"
#include "ui_similar_view.h"

namespace reckoner::ui {

SimilarView::SimilarView(QWidget* parent) : QWidget(parent), form_(std::make_unique<Ui::SimilarView>()) {
    form_->setupUi(this);
    form_->ownCode->setLineWrapMode(SourceView::NoWrap);
    form_->otherCode->setLineWrapMode(SourceView::NoWrap);
    setFocusProxy(form_->otherStudent);
    connect(form_->otherStudent, &QComboBox::activated, this, &SimilarView::showPair);
}

SimilarView::~SimilarView() = default;

void SimilarView::showAlike(const judge::Gradebook& book, judge::Cell cell) {
    book_ = &book;
    cell_ = cell;
    form_->ownName->setText(toQt(book.shownName(cell.row)));
    form_->otherStudent->clear();
    for (const judge::Likeness& likeness : book.attempt(cell).alike) {
        form_->otherStudent->addItem(
            tr("%1 (%2% alike)").arg(toQt(book.shownName(likeness.other)), QString::number(likeness.percent)));
    }
    showPair(0);
}

void SimilarView::showPair(int other) {
    const judge::Attempt& own = book_->attempt(cell_);
    const judge::Attempt& theirs = book_->attempt({own.alike.at(static_cast<std::size_t>(other)).other, cell_.problem});
    form_->ownCode->showMarked(own.program, sharedLines(own.program, theirs.program));
    form_->otherCode->showMarked(theirs.program, sharedLines(theirs.program, own.program));
}

} // namespace reckoner::ui
