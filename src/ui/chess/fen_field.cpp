#include "ui/chess/fen_field.h"

#include "engines/chess/files/reader.h"
#include "engines/chess/formats/fen.h"
#include "models/common/strings.h"
#include "ui/common/theme.h"

#include <QKeyEvent>
#include <QScopedValueRollback>

namespace reckoner::ui {

FenField::FenField(QWidget* parent) : QLineEdit(parent) {}

void FenField::follow(models::ChessModel& model) {
    model_ = &model;
    connect(&model, &models::ChessModel::stateChanged, this, [this] {
        if (!reading_) {
            showBoard();
        }
    });
    connect(this, &QLineEdit::textEdited, this, &FenField::read);
    connect(this, &QLineEdit::editingFinished, this, [this] {
        if (!unreadable_) {
            showBoard();
        }
    });
    showBoard();
}

void FenField::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        showBoard();
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

void FenField::read() {
    const QScopedValueRollback reading(reading_, true);
    const std::string typed = text().toStdString();
    chess::Warnings warnings;
    const Result<chess::Setup> setup = chess::parseFen(typed, &warnings);
    if (setup) {
        model_->edit(tr("Type FEN"), *setup, models::ChessModel::Run::Typing);
        setRemark(warnings.empty() ? QString() : toQt(warnings.front()), false);
        return;
    }
    const Result<std::vector<chess::Entry>> entries = chess::readEntries(typed);
    if (entries && entries->size() == 1 && entries->front().format == chess::Format::Address &&
        !entries->front().error) {
        model_->open(entries->front(), models::ChessModel::Run::Typing);
        setRemark({}, false);
    } else {
        setRemark(toQt(setup.error()), true);
    }
}

void FenField::showBoard() {
    setText(toQt(chess::toFen(model_->setup())));
    setCursorPosition(0);
    setRemark({}, false);
}

void FenField::setRemark(const QString& remark, bool unreadable) {
    remark_ = remark;
    unreadable_ = unreadable;
    setTone(this, unreadable ? Tone::Bad : Tone::Neutral);
    emit remarkChanged();
}

} // namespace reckoner::ui
