#include "models/vectors/vector_inputs.h"

#include <QCoreApplication>
#include <QJsonObject>

namespace reckoner::models {
namespace {

struct VectorExampleTitle {
    Q_DECLARE_TR_FUNCTIONS(VectorExampleTitle)
};

} // namespace

QList<VectorExample> vectorExamples() {
    const auto example = [](const QString& title, const char* a, const char* b) {
        return VectorExample{title, {VectorText{QString::fromUtf8(a)}, VectorText{QString::fromUtf8(b)}}};
    };
    return {
        example(VectorExampleTitle::tr("In the Plane"), "2, 4", "6, 2"),
        example(VectorExampleTitle::tr("A Right Angle"), "(3, 4)", "(-4, 3)"),
        example(VectorExampleTitle::tr("In Space, with i, j and k"), "i + j + 4k", "2i + 5j + k"),
        example(VectorExampleTitle::tr("Decimals That Cancel Exactly"), "0.1 0.2 0.3", "1 1 -1"),
        example(VectorExampleTitle::tr("Fractions"), "1/2, 2/3", "3/4, -1/6"),
        example(VectorExampleTitle::tr("Roots and Angles"), "u = 1, √3", "v = 4∠15°"),
        example(VectorExampleTitle::tr("Seven Entries"), "5 0 20 10 -30 5 0", "8 2 -1 2 0 1 20"),
        example(VectorExampleTitle::tr("Pasted from NumPy and MATLAB"), "array([ 1.5, -2. ,  4. ,  0.5])",
                "1.0e+03 *\n  0.0020  0.0035  0.0015  -0.0040"),
    };
}

QList<CalculatorExample> calculatorExamples() {
    return {
        {VectorExampleTitle::tr("Calculate: Two Forces"), {"F1 := polar(40, 10°)", "F2 := polar(30, 75°)", "F1 + F2"}},
        {VectorExampleTitle::tr("Calculate: The Area of a Triangle"),
         {"A := (1, 1)", "B := (6, 2)", "C := (3, 5)", "|AB × AC|/2"}},
        {VectorExampleTitle::tr("Calculate: Find t"), {"perpendicular((3, 2), (4, t))"}},
    };
}

QJsonArray vectorInputsToJson(const VectorInputs& inputs) {
    QJsonArray stored;
    for (const VectorText& input : inputs) {
        QJsonObject one{{"text", input.text}};
        if (input.decimalMark) {
            one["decimalMark"] = input.decimalMark == vectors::DecimalMark::Comma ? "," : ".";
        }
        stored.append(one);
    }
    return stored;
}

std::optional<VectorInputs> vectorInputsFromJson(const QJsonArray& stored) {
    VectorInputs inputs;
    for (int side = 0; side < 2; ++side) {
        const QJsonValue one = stored.at(side);
        if (!one["text"].isString()) {
            return std::nullopt;
        }
        inputs.at(side).text = one["text"].toString();
        if (const QString mark = one["decimalMark"].toString(); mark == "," || mark == ".") {
            inputs.at(side).decimalMark = mark == "," ? vectors::DecimalMark::Comma : vectors::DecimalMark::Point;
        }
    }
    return inputs;
}

} // namespace reckoner::models
