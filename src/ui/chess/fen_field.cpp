#include "ui/chess/fen_field.h"

#include "engines/chess/formats/reader.h"
#include "engines/chess/game/limits.h"
#include "engines/chess/notation/fen.h"
#include "models/common/strings.h"
#include "ui/common/theme.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QScopedValueRollback>

namespace reckoner::ui {

FenField::FenField(QWidget* parent) : QLineEdit(parent) {
    // With room for one more character, an address past the limit is refused instead of being cut short.
    setMaxLength(static_cast<int>(chess::limits::kAddressBytes) + 1);
}

void FenField::follow(models::ChessModel& model) {
    model_ = &model;
    connect(&model, &models::ChessModel::stateChanged, this, [this] {
        if (!reading_) {
            showBoard();
        }
    });
    connect(this, &QLineEdit::textEdited, this, &FenField::read);
    connect(this, &QLineEdit::editingFinished, this, [this] {
        model_->endRun();
        if (!unreadable_) {
            showBoard();
        }
    });
    showBoard();
}

// Several lines, such as a grid or a game, are no FEN, so they are left to the tab's Paste command.
bool FenField::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && static_cast<QKeyEvent*>(event)->matches(QKeySequence::Paste) &&
        QGuiApplication::clipboard()->text().trimmed().contains('\n')) {
        return true;
    }
    return QLineEdit::event(event);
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
        // Other pieces make another position, which must not take the place of an entry in the list.
        const auto change =
            setup->board == model_->setup().board ? &models::ChessModel::edit : &models::ChessModel::replace;
        (model_->*change)(tr("Type FEN"), *setup, models::ChessModel::Run::Typing);
        setRemark(warnings.empty() ? QString() : toQt(warnings.front()), false);
        return;
    }
    const Result<std::vector<chess::Entry>> entries = chess::readEntries(typed);
    if (!entries || entries->size() != 1 || entries->front().format != chess::Format::Address) {
        setRemark(toQt(setup.error()), true);
    } else if (const chess::Entry& address = entries->front(); address.error) {
        setRemark(toQt(Error{address.error->message}), true);
    } else {
        model_->open(address, models::ChessModel::Run::Typing);
        setRemark({}, false);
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
