#include "ui/vectors/working/typesetter.h"

#include "models/common/strings.h"

namespace reckoner::ui {
namespace {

MathBox mathSpace(double width, bool breaks = false) {
    return {width, 0, 0, {}, breaks};
}

/// A line may end after a comma, a plus or a minus, or before ≈.
MathRow setSign(const QString& text, const MathStyle& style) {
    const QString sign = text.trimmed();
    if (sign.isEmpty()) {
        return {mathSpace(text.isEmpty() ? 0 : 0.17 * style.em())};
    }
    if (sign == ",") {
        return {mathText(sign, style), mathSpace(0.45 * style.em(), true)};
    }
    const bool adds = sign == "+" || sign == u'−';
    const bool multiplies = QStringView(u"·×⊙∠").contains(sign);
    const double gap = style.em() * (multiplies ? 0.14 : adds ? 0.26 : 0.36);
    if (adds && text == sign) {
        return {mathText(sign, style)};
    }
    return {mathSpace(gap, sign == u'≈'), mathText(sign, style), mathSpace(gap, adds)};
}

MathBox setName(const QString& name, MathStyle style, const NameColors& nameColors) {
    style.font.setBold(true);
    style.color = nameColors.value(name, style.color);
    const MathBox space = mathSpace(0.08 * style.em());
    return mathJoin({space, mathText(name, style), space});
}

MathRow withScript(MathRow base, const MathRow& script, bool raised, const MathStyle& style) {
    const double rise =
        raised ? std::max(0.4 * style.em(), mathJoin(base).ascent - 0.45 * style.em()) : -0.25 * style.em();
    return base << mathRaised(mathJoin(script), std::round(rise));
}

/// A list breaks between its entries, not inside them.
MathRow setRow(const vectors::Formula& row, const MathStyle& style, const NameColors& nameColors) {
    const auto isComma = [](const vectors::Formula& part) { return part.text == ", "; };
    const bool isList = std::ranges::any_of(row.parts, isComma);
    MathRow boxes;
    for (const vectors::Formula& part : row.parts) {
        const MathRow set = typeset(part, style, nameColors);
        boxes << (isList && !isComma(part) ? MathRow{mathJoin(set)} : set);
    }
    return boxes;
}

} // namespace

MathRow typeset(const vectors::Formula& formula, const MathStyle& style, const NameColors& nameColors) {
    using enum vectors::Formula::Kind;
    const auto part = [&](std::size_t index) { return typeset(formula.parts[index], style, nameColors); };
    const auto script = [&] { return typeset(formula.parts[1], style.scaled(0.72), nameColors); };
    switch (formula.kind) {
    case Row:
        return setRow(formula, style, nameColors);
    case Sign:
        return setSign(toQt(formula.text), style);
    case VectorName:
        return {setName(toQt(formula.text), style, nameColors)};
    case Scientific:
        return part(0) << setSign(" × ", style) << withScript({mathText("10", style)}, script(), true, style);
    case Fraction:
        return {mathFraction(mathJoin(part(0)), mathJoin(part(1)), style)};
    case Power:
        return formula.parts[1].text == "°" ? part(0) << part(1) : withScript(part(0), script(), true, style);
    case Subscript:
        return withScript(part(0), script(), false, style);
    case Root:
        return mathRoot(part(0), style);
    case Brackets:
        return mathBracketed(part(0), style);
    case Bars:
        return mathBarred(part(0), style);
    case Determinant: {
        MathRow cells;
        for (std::size_t index = 0; index < formula.parts.size(); ++index) {
            cells << mathJoin(part(index));
        }
        return mathBarred({mathMatrix(cells, 3, style)}, style);
    }
    default:
        return {mathText(toQt(formula.text), style)};
    }
}

} // namespace reckoner::ui
