#include "ui/vectors/working/typesetter.h"

#include <QHash>

namespace reckoner::ui {
namespace {

MathBox mathSpace(double width, bool breaks = false) {
    return {width, 0, 0, {}, breaks};
}

MathRow spacedSign(const QString& sign, const MathStyle& style, double ems, bool breaks) {
    return {mathSpace(ems * style.em()), mathText(sign, style), mathSpace(ems * style.em(), breaks)};
}

} // namespace

MathRow Typesetter::set(const QString& latex, const MathStyle& style) {
    rest_ = latex;
    return readRow(style);
}

QString Typesetter::take(qsizetype length) {
    const QStringView taken = rest_.left(length);
    rest_ = rest_.sliced(taken.size());
    return taken.toString();
}

bool Typesetter::skip(QStringView text) {
    return rest_.startsWith(text) && !take(text.size()).isEmpty();
}

MathRow Typesetter::readRow(const MathStyle& style) {
    MathRow row;
    QList<qsizetype> gaps;
    afterValue_ = false;
    while (!rest_.isEmpty() && !rest_.startsWith(u'}') && !rest_.startsWith(u"\\right")) {
        if (skip(u"\\ ")) {
            gaps << row.size();
            row << mathSpace(0.45 * style.em());
        } else {
            row << readAtom(style, row);
        }
    }
    // A list breaks between its entries, not inside them.
    for (qsizetype index = 0; !gaps.isEmpty() && index < row.size(); ++index) {
        row[index].breaks = gaps.contains(index);
    }
    afterValue_ = true;
    return row;
}

MathRow Typesetter::readArgument(const MathStyle& style) {
    if (!skip(u"{")) {
        return skip(u"\\") ? readCommand(style) : MathRow{mathText(take(1), style)};
    }
    const MathRow row = readRow(style);
    skip(u"}");
    return row;
}

MathRow Typesetter::readAtom(const MathStyle& style, const MathRow& before) {
    if (skip(u" ")) {
        return {};
    }
    const bool followsValue = std::exchange(afterValue_, true);
    if (rest_.startsWith(u'{') || rest_.startsWith(u'\\')) {
        return readArgument(style);
    }
    const QChar first = rest_.front();
    if (first == '^' || first == '_') {
        return {readScript(take(1) == "^", style, before)};
    }
    if (QStringView(u"+-=,").contains(first)) {
        afterValue_ = false;
        const QString sign = take(1).replace('-', u'−');
        if (first == ',' || (first == '-' && !followsValue)) {
            return {mathText(sign, style)};
        }
        return spacedSign(sign, style, first == '=' ? 0.36 : 0.26, first != '=');
    }
    const auto digits = std::ranges::find_if(rest_, [](QChar c) { return !c.isDigit() && c != '.'; }) - rest_.begin();
    return {mathText(take(std::max<qsizetype>(digits, 1)), style)};
}

MathBox Typesetter::readScript(bool raised, const MathStyle& style, const MathRow& before) {
    if (skip(u"\\circ")) {
        return mathText("°", style);
    }
    const double base = before.isEmpty() ? 0 : before.last().ascent;
    const double rise = raised ? std::max(0.4 * style.em(), base - 0.45 * style.em()) : -0.25 * style.em();
    return mathRaised(mathJoin(readArgument(style.scaled(0.72)) << mathSpace(raised ? 0 : 0.25 * style.em())),
                      std::round(rise));
}

MathBox Typesetter::readVectorName(MathStyle style) {
    style.font.setBold(true);
    style.color = rest_.startsWith(u"{a}") ? colors_.firstSeries : colors_.secondSeries;
    const MathBox space = mathSpace(0.08 * style.em());
    return mathJoin(MathRow{space} << readArgument(style) << space);
}

MathRow Typesetter::readCommand(const MathStyle& style) {
    static const QHash<QString, QString> kSigns{{"cdot", "·"}, {"times", "×"}, {"odot", "⊙"}, {"approx", "≈"}};
    static const QHash<QString, QString> kSymbols{{"theta", "θ"}, {"dots", "…"}, {"ldots", "…"}, {"cos", "cos "}};

    const auto letters = std::ranges::find_if(rest_, [](QChar c) { return !c.isLetter(); }) - rest_.begin();
    const QString name = take(std::max<qsizetype>(letters, 1));
    if (name == "frac") {
        const MathBox above = mathJoin(readArgument(style));
        return {mathFraction(above, mathJoin(readArgument(style)), style)};
    }
    if (name == "sqrt") {
        return mathRoot(readArgument(style), style);
    }
    if (name == "left") {
        skip(u"(");
        const MathRow inside = readRow(style);
        skip(u"\\right)");
        return mathBracketed(inside, style);
    }
    if (name == "mathbf") {
        return {readVectorName(style)};
    }
    if (name == "operatorname") {
        return readArgument(style);
    }
    if (kSigns.contains(name)) {
        afterValue_ = false;
        return name == "approx" ? MathRow{mathSpace(0, true)} << spacedSign(kSigns[name], style, 0.36, false)
                                : spacedSign(kSigns[name], style, 0.14, false);
    }
    if (!kSymbols.contains(name)) {
        unknown_ << name;
    }
    return {mathText(kSymbols.value(name, name), style)};
}

} // namespace reckoner::ui
