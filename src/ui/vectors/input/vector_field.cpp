#include "ui/vectors/input/vector_field.h"

#include "ui/common/artwork.h"
#include "ui/common/theme.h"
#include "ui_vector_field.h"

namespace reckoner::ui {

VectorField::VectorField(QWidget* parent) : QWidget(parent), form_(std::make_unique<Ui::VectorField>()) {
    form_->setupUi(this);
    form_->previousPage->setIcon(themedIcon(":/icons/previous.svg"));
    form_->nextPage->setIcon(themedIcon(":/icons/next.svg"));
    setFocusProxy(form_->editor);
}

VectorField::~VectorField() {
    form_->editor->removeEventFilter(this);
}

void VectorField::bind(models::VectorsModel& model, int side) {
    model_ = &model;
    side_ = side;
    PagedTextEdit* editor = form_->editor;
    editor->setAccessibleName(side == 0 ? tr("Vector a") : tr("Vector b"));
    editor->setPlaceholderText(side == 0 ? "1, 2, 3" : "3i + 4j − 2k");
    editor->installEventFilter(this);

    connect(editor, &PagedTextEdit::typed, &model, [this](const QString& text) { model_->type(side_, text); });
    connect(editor, &PagedTextEdit::pasted, &model, [this](const QString& text) { model_->paste(side_, text); });
    connect(editor, &PagedTextEdit::pageChanged, this, &VectorField::showPager);
    connect(form_->previousPage, &QToolButton::clicked, editor, [editor] { editor->turnPage(false); });
    connect(form_->nextPage, &QToolButton::clicked, editor, [editor] { editor->turnPage(true); });
    connect(form_->findMistake, &QPushButton::clicked, editor, [this, editor] {
        editor->goTo(model_->outcome().readings.at(side_).place);
        editor->setFocus();
    });
    connect(form_->choices, &ReadingChoices::chosen, &model, [this, editor](const vectors::ReadOptions& options) {
        editor->setFocus();
        model_->chooseReading(side_, options);
    });

    const auto showText = [this, editor] { editor->setWholeText(model_->inputs().at(side_).text); };
    connect(&model, &models::VectorsModel::inputsChanged, this, showText);
    connect(&model, &models::VectorsModel::outcomeChanged, this, &VectorField::showReading);
    showText();
    showPager();
    showReading();
}

bool VectorField::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::FocusOut) {
        model_->finishEdit();
    } else if (event->type() == QEvent::PaletteChange) {
        showName();
    }
    return false;
}

// In the colour of its arrow.
void VectorField::showName() {
    const QColor color = side_ == 0 ? colors().firstSeries : colors().secondSeries;
    form_->name->setText(
        QString("<span style='color:%1'>%2</span>").arg(color.name(), model_->outcome().names.at(side_)));
}

void VectorField::showReading() {
    showName();
    const models::ReadingReport& report = model_->outcome().readings.at(side_);
    form_->reading->setText(report.failed ? QString() : report.message);
    form_->reading->setVisible(!report.failed);
    form_->mistake->say(report.failed ? report.message : QString());
    setTone(form_->editor, report.failed ? Tone::Bad : Tone::Neutral);
    form_->editor->markMistake(report.place);
    form_->choices->setChoices(report.choices);
    constexpr qsizetype kAlwaysInView = 60;
    const QString& text = form_->editor->wholeText();
    form_->findMistake->setVisible(report.place >= 0 && (text.size() > kAlwaysInView || text.count('\n') > 1));
}

void VectorField::showPager() {
    const PagedTextEdit& editor = *form_->editor;
    form_->pager->setVisible(editor.isPaged());
    if (editor.isPaged()) {
        form_->page->setText(tr("From character %L1").arg(editor.pageStart() + 1));
        form_->previousPage->setEnabled(editor.pageStart() > 0);
        form_->nextPage->setEnabled(editor.pageEnd() < editor.wholeText().size());
    }
}

} // namespace reckoner::ui
