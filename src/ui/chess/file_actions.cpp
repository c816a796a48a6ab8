#include "ui/chess/file_actions.h"

#include "models/chess/library/sources.h"
#include "models/common/files.h"
#include "ui/chess/board_presenter.h"
#include "ui/chess/diagram_picture.h"
#include "ui/common/shortcuts.h"

#include <QDir>
#include <QMessageBox>
#include <QPushButton>

namespace reckoner::ui {
namespace {

/// A file that exists can be saved over whatever its ending.
chess::Format formatFor(const QString& path, chess::Format otherwise) {
    const QString ending = QFileInfo(path).suffix().toLower();
    for (const auto& [name, format] : {std::pair{"pgn", chess::Format::Pgn},
                                       {"epd", chess::Format::Epd},
                                       {"fen", chess::Format::Fen},
                                       {"txt", chess::Format::Grid},
                                       {"in", chess::Format::Grid}}) {
        if (ending == name) {
            return format;
        }
    }
    return otherwise;
}

/// The file dialog has asked about replacing the file, but people take that to mean one game of it.
bool mayReplace(const QString& path, QWidget& parent) {
    const QString loss = models::lossOnReplacing(path);
    if (loss.isEmpty()) {
        return true;
    }
    QMessageBox question(
        QMessageBox::Warning, FileActions::tr("Replace the Whole File?"),
        FileActions::tr("%1 Saving writes only what is on the board now, and the rest is lost.").arg(loss),
        QMessageBox::Cancel, &parent);
    question.setTextFormat(Qt::PlainText);
    const QPushButton* replace = question.addButton(FileActions::tr("&Replace the File"), QMessageBox::DestructiveRole);
    question.setDefaultButton(QMessageBox::Cancel);
    question.exec();
    return question.clickedButton() == replace;
}

} // namespace

FileActions::FileActions(models::ChessModels& models, const BoardPresenter& presenter, QWidget& tab)
    : models_(models), presenter_(presenter), tab_(tab), recentMenu_(new QMenu(tr("Open &Recent"), &tab)),
      encodingMenu_(new EncodingMenu(&tab)),
      open_(tab.addAction(tr("&Open…"), QKeySequence::Open, this, &FileActions::askToOpen)),
      save_(tab.addAction(tr("&Save As…"), QKeySequence::Save, this, &FileActions::askToSave)),
      saveSolution_(tab.addAction(tr("Save So&lution…"), tr("Ctrl+Shift+S"), this, &FileActions::askToSaveSolution)),
      exportDiagram_(tab.addAction(tr("&Export Diagram…"), exportKeys(), this, &FileActions::askToExportDiagram)) {
    recentMenu_->setObjectName("recentFiles");
    connect(recentMenu_, &QMenu::aboutToShow, this, &FileActions::listRecentFiles);
    connect(encodingMenu_, &EncodingMenu::chosen, &models.library, &models::Library::reopen);
    encodingMenu_->setEnabled(false);
    connect(&models.library.loading(), &models::BackgroundJob::runningChanged, this,
            [this] { encodingMenu_->setEnabled(models_.library.canReopen()); });
    const auto followSolution = [this] { saveSolution_->setEnabled(models_.problem.solution() != nullptr); };
    followSolution();
    connect(&models.problem, &models::ProblemModel::changed, this, followSolution);
}

void FileActions::fillMenu(QMenu& menu) {
    menu.addActions({open_, recentMenu_->menuAction(), encodingMenu_->menuAction()});
    menu.addSeparator();
    menu.addActions({save_, saveSolution_, exportDiagram_});
}

void FileActions::askToOpen() {
    const QString path = askOpenPath(&tab_, tr("Open"), tr("Chess files (*.fen *.epd *.pgn *.olv *.txt *.in)"));
    if (!path.isEmpty()) {
        models_.library.openFile(path);
    }
}

void FileActions::askToSaveSolution() {
    if (models_.problem.solution() == nullptr) {
        return;
    }
    const std::string pgn = models_.problem.toPgn();
    saveAs(tab_, request(tr("Save Solution"), tr("solution"), {tr("PGN game (*.pgn)")}),
           [&](const QString& path) { return models::saveFile(path, pgn); });
}

void FileActions::listRecentFiles() {
    recentMenu_->clear();
    for (const QString& path : models_.library.recentFiles()) {
        const QFileInfo file(path);
        const QString text = QString("%1  (%2)").arg(file.fileName(), QDir::toNativeSeparators(file.path()));
        recentMenu_->addAction(recentMenu_->fontMetrics().elidedText(text, Qt::ElideMiddle, 520).replace('&', "&&"),
                               this, [this, path] { models_.library.openFile(path); });
    }
    const bool hasFiles = !recentMenu_->isEmpty();
    recentMenu_->addSeparator();
    recentMenu_->addAction(tr("&Clear List"), &models_.library, &models::Library::clearRecentFiles)
        ->setEnabled(hasFiles);
}

void FileActions::askToSave() {
    QStringList filters{tr("FEN position (*.fen)"), tr("Grid (*.txt)"), tr("EPD position (*.epd)")};
    const bool isGame = models_.board.state().entry.game.hasMoves();
    filters.insert(isGame ? 0 : filters.size(), tr("PGN game (*.pgn)"));
    const auto save = [&](const QString& path) {
        return models::saveFile(
            path, models_.board.toText(formatFor(path, isGame ? chess::Format::Pgn : chess::Format::Fen)));
    };
    if (const QString path = saveAs(tab_, request(tr("Save As"), isGame ? tr("game") : tr("position"), filters), save);
        !path.isEmpty()) {
        models_.library.addRecentFile(path);
    }
}

// The engine's SVG is saved as it is, so that the file is the one that `reckon` writes.
void FileActions::askToExportDiagram() {
    const std::string svg = presenter_.diagram();
    saveAs(tab_, request(tr("Export Diagram"), tr("diagram"), {tr("SVG image (*.svg)"), tr("PNG image (*.png)")}),
           [&](const QString& path) {
               const bool isPng = path.endsWith(".png", Qt::CaseInsensitive);
               return isPng ? savePicture(diagramPicture(svg), path) : models::saveFile(path, svg);
           });
}

SaveRequest FileActions::request(const QString& title, const QString& name, const QStringList& filters) const {
    return {title, name, filters, [this](const QString& path) { return mayReplace(path, tab_); }};
}

} // namespace reckoner::ui
