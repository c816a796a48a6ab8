#include "models/chess/play/score_sheet.h"

#include "engines/chess/notation/notation.h"
#include "models/common/strings.h"

namespace reckoner::models {
namespace {

/// Qt lays out a paragraph in one go, so a very long one would stall the window.
constexpr qsizetype kMostParagraphWords = 400;

class SheetWriter {
public:
    using Node = chess::GameTree::Node;

    explicit SheetWriter(const chess::GameTree& game) : game_(game) {}

    QList<SheetParagraph> write(const Result<chess::Position>& start) {
        addComments(game_.annotation(chess::GameTree::kRoot).comments, chess::GameTree::kRoot, 0);
        if (start) {
            addLine(*start, game_.next(chess::GameTree::kRoot), 0);
        }
        return sheet_;
    }

private:
    void addLine(chess::Position position, std::optional<Node> first, int depth) {
        isOpen_ = false;
        for (std::optional<Node> node = first; node; node = game_.next(*node)) {
            addMove(position, *node, depth);
            if (const std::vector<Node> choices = game_.children(game_.parent(*node)); choices.front() == *node) {
                for (const Node variation : std::span(choices).subspan(1)) {
                    addLine(position, variation, depth + 1);
                }
            }
            position.play(game_.move(*node));
        }
        isOpen_ = false;
    }

    void addMove(const chess::Position& position, Node node, int depth) {
        const chess::Annotation& annotation = game_.annotation(node);
        addComments(annotation.before, node, depth);
        isOpen_ = isOpen_ && sheet_.last().words.size() < kMostParagraphWords;
        QString text;
        if (const bool isWhite = position.turn() == chess::Color::White;
            isWhite || !isOpen_ || sheet_.last().words.last().isComment) {
            text = QString::number(position.setup().moveNumber) + (isWhite ? "." : "...");
        }
        text += toQt(chess::toSan(position, game_.move(node)));
        for (const chess::Glyph glyph : annotation.glyphs) {
            text += (chess::judgesMove(glyph) ? QString() : QChar(QChar::Nbsp)) + toQt(chess::glyphSymbol(glyph));
        }
        add({text, node}, depth);
        addComments(annotation.comments, node, depth);
    }

    void addComments(const std::vector<std::string>& comments, Node node, int depth) {
        for (const std::string& comment : comments) {
            add({toQt(comment).simplified(), node, true}, depth);
        }
    }

    void add(SheetWord word, int depth) {
        if (!std::exchange(isOpen_, true)) {
            sheet_.emplaceBack().depth = depth;
        }
        sheet_.last().words.append(std::move(word));
    }

    const chess::GameTree& game_;
    QList<SheetParagraph> sheet_;
    /// Whether the last paragraph takes more words.
    bool isOpen_ = false;
};

} // namespace

QList<SheetParagraph> scoreSheetOf(const chess::Entry& entry) {
    return SheetWriter(entry.game).write(chess::Position::from(entry.start));
}

} // namespace reckoner::models
