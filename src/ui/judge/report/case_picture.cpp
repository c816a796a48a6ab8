#include "ui/judge/report/case_picture.h"

#include "engines/common/text.h"
#include "engines/vectors/reading/exercise.h"
#include "judge/exercises/change_exercise.h"
#include "judge/exercises/chess/board_picture.h"
#include "judge/output/comparison.h"
#include "models/common/strings.h"
#include "ui/change/money/coin_view.h"
#include "ui/chess/board/board_view.h"
#include "ui/common/theme.h"
#include "ui/judge/report/source_view.h"
#include "ui/vectors/plot/vector_plot.h"

#include <QPlainTextEdit>

namespace reckoner::ui {
namespace {

/// Spaces at the ends of a line, or an empty line, may be the whole point of an input.
bool hasOddSpaces(std::string_view input) {
    return trim(input).size() + 1 != input.size() || input.find(" \n") != std::string_view::npos;
}

bool areZeroVectors(std::string_view input) {
    const auto read = vectors::readExercise(input);
    const auto isZero = [](const vectors::Number& entry) { return entry == vectors::Number(); };
    return read && std::ranges::all_of(read->first, isZero) && std::ranges::all_of(read->second, isZero);
}

} // namespace

CasePicture::Home CasePicture::homeOf(const judge::Exercise& exercise) {
    switch (exercise.picture()) {
    case judge::Picture::CheckBoard:
    case judge::Picture::MateBoard:
        return {"chess", tr("Open in Chess")};
    case judge::Picture::Coins:
        return {"change", tr("Open in Change")};
    case judge::Picture::Vectors:
        return {"vectors", tr("Open in Vectors")};
    default:
        return {};
    }
}

void CasePicture::showCase(const judge::Exercise& exercise, const judge::Failure& failure,
                           const judge::Submission* source) {
    using enum judge::Picture;
    const bool crashed = failure.verdict == judge::Verdict::RuntimeError;
    const bool showsSource = source != nullptr && failure.site && (crashed || failure.isOfSize);
    const bool hasPicture = exercise.picture() != Text &&
                            (exercise.picture() != Vectors || failure.isOfSize || !areZeroVectors(failure.input));
    // A few words of input read better under their heading than in a box beside it.
    setHidden(!showsSource && !hasPicture && !hasOddSpaces(failure.input) &&
              judge::abridged(failure.input) == failure.input);
    if (isHidden()) {
        showsInput_ = false;
        return;
    }
    if (showsSource) {
        showsInput_ = false;
        raiseView<SourceView>().showSource(*source, {*failure.site});
        return;
    }
    // Where only the size matters, a plot of the values would be noise.
    const judge::Picture picture = failure.isOfSize || !hasPicture ? Text : exercise.picture();
    showsInput_ = picture != Coins && picture != Vectors;
    if (picture == CheckBoard || picture == MateBoard) {
        showBoard(failure.input, picture == MateBoard);
    } else if (picture == Coins) {
        showCoins(failure.mismatch);
    } else if (picture == Vectors) {
        showVectors(failure.input);
    } else {
        showText(failure);
    }
}

template <typename View>
View& CasePicture::raiseView() {
    const QString name = View::staticMetaObject.className(); // One view's class may derive from another's.
    auto* view = findChild<View*>(name, Qt::FindDirectChildrenOnly);
    if (view == nullptr) {
        view = new View(this);
        view->setObjectName(name);
        addWidget(view);
        // A widget made late would come last for the Tab key. Qt orders only widgets that take the focus.
        setFocusPolicy(Qt::TabFocus);
        setTabOrder(this, view);
        setFocusPolicy(Qt::NoFocus);
    }
    setCurrentWidget(view);
    return *view;
}

void CasePicture::showBoard(std::string_view input, bool withWaysOut) {
    const judge::BoardPicture picture = judge::boardPicture(input, withWaysOut).value();
    auto& view = raiseView<BoardView>();
    view.setAccessibleName(tr("The failing board"));
    view.setBoard(picture.setup.board);
    view.setMarks({.arrows = picture.arrows, .inCheck = picture.inCheck, .covered = picture.covered});
}

void CasePicture::showCoins(const judge::Mismatch& mismatch) {
    const auto fewest = judge::coinsPrinted(mismatch.expected);
    const auto printed = judge::coinsPrinted(mismatch.actual);
    QList<CoinView::Handful> handfuls;
    const auto add = [&handfuls](const QString& title, change::Pieces pieces) {
        std::erase_if(pieces, [](const auto& entry) { return entry.second == 0; });
        if (std::ranges::all_of(pieces, [](const auto& entry) { return entry.second > 0; })) {
            handfuls.append({title, std::move(pieces)});
        }
    };
    add(tr("Expected"), fewest.value());
    if (printed && printed != fewest) {
        add(tr("Actual"), *printed);
    }
    auto& view = raiseView<CoinView>();
    view.setAccessibleName(tr("The coins for the failing amount"));
    if (handfuls.size() == 1 && handfuls.front().pieces.empty()) {
        view.showMessage(tr("No coins are due."));
    } else {
        view.showPieces(change::CoinSet(), handfuls);
    }
}

void CasePicture::showVectors(std::string_view input) {
    auto [a, b] = vectors::readExercise(input).value();
    auto analysis = std::make_shared<const vectors::Analysis>(vectors::analyse(std::move(a), std::move(b)).value());
    raiseView<VectorPlot>().setData(models::preparePlot(std::move(analysis), false));
}

void CasePicture::showText(const judge::Failure& failure) {
    constexpr std::size_t kMostInputShown = 20'000;
    const std::string& dialogue = failure.mismatch.dialogue;
    auto& view = raiseView<QPlainTextEdit>();
    setRole(&view, "mono");
    view.setReadOnly(true);
    view.setAcceptDrops(false);
    view.setTabChangesFocus(true);
    view.setAccessibleName(dialogue.empty() ? tr("The failing input") : tr("The game, up to the fault"));
    QTextOption option = view.document()->defaultTextOption();
    option.setFlags(dialogue.empty() && hasOddSpaces(failure.input) ? QTextOption::ShowTabsAndSpaces
                                                                    : QTextOption::Flags());
    view.document()->setDefaultTextOption(option);
    view.setPlainText(toQt(dialogue.empty() ? judge::visibleText(failure.input, kMostInputShown)
                                            : judge::visibleText(trim(dialogue))));
    view.moveCursor(dialogue.empty() ? QTextCursor::Start : QTextCursor::End);
}

} // namespace reckoner::ui
