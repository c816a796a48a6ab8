#include "engines/vectors/writing/working.h"

#include "engines/common/text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace reckoner::vectors {
namespace {

using Equation = std::vector<std::string>;

class Worker {
public:
    Worker(const Analysis& analysis, const Notation& notation)
        : analysis_(analysis), n_(notation), a_(notation.pick("a", "\\mathbf{a}")),
          b_(notation.pick("b", "\\mathbf{b}")), times_(notation.pick("·", " \\cdot ")),
          minus_(notation.pick(" − ", " - ")), dot_(fmt::format("{} {} {}", a_, notation.pick("·", "\\cdot"), b_)) {}

    [[nodiscard]] std::vector<Step> steps() const {
        std::vector<Step> steps{
            entrywise(Topic::Product, "Elementwise product", n_.pick(" ⊙ ", " \\odot "), times_, Series::Product),
            dot(),
            perpendicular(),
            entrywise(Topic::Sum, "Sum", " + ", " + ", Series::Sum),
            entrywise(Topic::Difference, "Difference", minus_, minus_, Series::Difference),
            lengths(),
            angle(),
            parallel(),
            projection(),
        };
        if (analysis_.cross) {
            steps.push_back(cross());
        }
        return steps;
    }

    [[nodiscard]] std::vector<Equation> givens() const {
        return {chain(a_, {n_.vector(analysis_, Series::A)}), chain(b_, {n_.vector(analysis_, Series::B)})};
    }

private:
    /// Leaves out a form that is the same as the one before it.
    static Equation chain(std::string left, std::initializer_list<std::string> forms) {
        Equation equation{std::move(left)};
        for (const std::string& form : forms) {
            if (equation.back() != "= " + form) {
                equation.push_back("= " + form);
            }
        }
        return equation;
    }

    [[nodiscard]] std::string bracketed(const std::string& text) const {
        return fmt::format("{}{}{}", n_.pick("(", "\\left("), text, n_.pick(")", "\\right)"));
    }

    /// In brackets if it is negative.
    [[nodiscard]] std::string term(const Rational& value) const {
        return value < 0 ? bracketed(n_.number(value)) : n_.number(value);
    }

    /// In brackets unless it is plain digits.
    [[nodiscard]] std::string enclosed(const std::string& text) const {
        return text.find_first_not_of("0123456789.") == std::string::npos ? text : bracketed(text);
    }

    [[nodiscard]] std::string factor(const Rational& value) const { return enclosed(n_.number(value)); }
    [[nodiscard]] std::string squared(const std::string& text) const { return text + std::string(n_.pick("²", "^2")); }
    [[nodiscard]] static std::string length(const std::string& name) { return "|" + name + "|"; }

    [[nodiscard]] std::string over(const std::string& above, const std::string& below) const {
        return n_.markup == Markup::Text ? fmt::format("{} / {}", above, below)
                                         : fmt::format("\\frac{{{}}}{{{}}}", above, below);
    }

    [[nodiscard]] std::string product(std::size_t i, std::size_t j) const {
        return factor(analysis_.a[i].exact()) + times_ + factor(analysis_.b[j].exact());
    }

    [[nodiscard]] Step entrywise(Topic topic, std::string title, std::string_view name, const std::string& sign,
                                 Series series) const {
        const std::string undone = n_.tuple(analysis_.size(), [&](std::size_t index) {
            return series == Series::Product
                       ? product(index, index)
                       : n_.number(analysis_.a[index].exact()) + sign + term(analysis_.b[index].exact());
        });
        const std::string answer = n_.vector(analysis_, series);
        return {topic, std::move(title), answer, {chain(fmt::format("{}{}{}", a_, name, b_), {undone, answer})}, ""};
    }

    [[nodiscard]] Step dot() const {
        const std::string products =
            n_.join(analysis_.size(), " + ", [&](std::size_t index) { return product(index, index); });
        const std::string terms = n_.join(analysis_.size(), " + ", [&](std::size_t index) {
            const Rational value = analysis_.entry(Series::Product, index);
            return index == 0 ? n_.number(value) : term(value);
        });
        const std::string answer = n_.number(analysis_.dot);
        return {Topic::Dot, "Dot product", answer, {chain(dot_, {products, terms, answer})}, ""};
    }

    [[nodiscard]] Step perpendicular() const {
        std::string remark = "The dot product is not zero, so a and b are not perpendicular.";
        if (analysis_.perpendicular) {
            remark = analysis_.angle ? "The dot product is zero, so a and b are perpendicular."
                                     : "The zero vector counts as perpendicular to every vector.";
        }
        return {Topic::Perpendicular, "Perpendicular", analysis_.perpendicular ? "yes" : "no", {}, remark};
    }

    [[nodiscard]] Equation lengthOf(const std::string& name, const Vector& vector, const Rational& square,
                                    const Root& root) const {
        const auto radical = [&](const std::string& text) {
            return n_.markup == Markup::Text ? "√" + enclosed(text) : fmt::format("\\sqrt{{{}}}", text);
        };
        const std::string squares =
            n_.join(vector.size(), " + ", [&](std::size_t index) { return squared(factor(vector[index].exact())); });
        const std::string answer = n_.rootAndDecimal(root);
        const std::string unsimplified = radical(n_.number(square));
        return chain(length(name), {radical(squares), unsimplified == n_.root(root) ? answer : unsimplified, answer});
    }

    [[nodiscard]] Step lengths() const {
        return {Topic::Lengths,
                "Lengths",
                fmt::format("{} = {}, {} = {}", length(a_), n_.rootAndDecimal(analysis_.lengthA), length(b_),
                            n_.rootAndDecimal(analysis_.lengthB)),
                {lengthOf(a_, analysis_.a, analysis_.squaredLengthA, analysis_.lengthA),
                 lengthOf(b_, analysis_.b, analysis_.squaredLengthB, analysis_.lengthB)},
                ""};
    }

    [[nodiscard]] Step angle() const {
        if (!analysis_.angle) {
            return {
                Topic::Angle, "Angle", "undefined", {}, "The zero vector has no direction, so the angle is undefined."};
        }
        const Root& first = analysis_.lengthA;
        const Root& second = analysis_.lengthB;
        const mpz_class common = gcd(first.radicand, second.radicand);
        const mpz_class radicand = first.radicand * second.radicand / (common * common);
        const Root cosine{analysis_.dot / (first.coefficient * second.coefficient * common * radicand), radicand};

        const bool isText = n_.markup == Markup::Text;
        const std::string names = length(a_) + " " + length(b_);
        const std::string values = n_.root(first) + std::string(n_.pick(" · ", " \\cdot ")) + n_.root(second);
        const std::string theta(n_.pick("θ", "\\theta"));
        const std::string size = n_.angle(*analysis_.angle);
        const std::string rounded = fmt::format("{} {}", n_.pick("≈", "\\approx"), size);
        return {
            Topic::Angle,
            "Angle",
            analysis_.angle->exact ? size : rounded,
            {chain(std::string(n_.pick("cos ", "\\cos")) + theta,
                   {isText ? over(bracketed(dot_), bracketed(names)) : over(dot_, names),
                    isText ? over(factor(analysis_.dot), bracketed(values)) : over(n_.number(analysis_.dot), values),
                    n_.rootAndDecimal(cosine)}),
             {theta, analysis_.angle->exact ? "= " + size : rounded}},
            ""};
    }

    [[nodiscard]] Step parallel() const {
        if (!analysis_.angle) {
            return {Topic::Parallel, "Parallel", "yes", {}, "The zero vector counts as parallel to every vector."};
        }
        if (analysis_.parallel) {
            const bool same = analysis_.dot > 0;
            return {Topic::Parallel,
                    "Parallel",
                    same ? "yes, the same way" : "yes, opposite ways",
                    {chain(a_, {factor(*analysis_.projectionFactor) + " " + b_})},
                    fmt::format("One is a multiple of the other, so they are parallel and point {}.",
                                same ? "the same way" : "opposite ways")};
        }
        const Rational lengths = analysis_.squaredLengthA * analysis_.squaredLengthB;
        return {Topic::Parallel,
                "Parallel",
                "no",
                {chain(squared(bracketed(dot_)), {n_.number(analysis_.dot * analysis_.dot)}),
                 chain(squared(length(a_)) + " " + squared(length(b_)), {n_.number(lengths)})},
                "These are equal only for parallel vectors, so a and b are not parallel."};
    }

    [[nodiscard]] Step projection() const {
        const std::string title = "Projection of a onto b";
        if (!analysis_.projectionFactor) {
            return {Topic::Projection, title, "undefined", {}, "There is no projection onto the zero vector."};
        }
        const std::string answer = n_.vector(analysis_, Series::Projection);
        const auto multiple = [&](const std::string& above, const std::string& below) {
            return (n_.markup == Markup::Text ? bracketed(over(above, below)) : over(above, below)) + " " + b_;
        };
        return {Topic::Projection,
                title,
                answer,
                {chain(std::string(n_.pick("proj", "\\operatorname{proj}_{\\mathbf{b}} \\mathbf{a}")),
                       {multiple(n_.markup == Markup::Text ? bracketed(dot_) : dot_, squared(length(b_))),
                        multiple(factor(analysis_.dot), factor(analysis_.squaredLengthB)),
                        factor(*analysis_.projectionFactor) + " " + b_, answer})},
                ""};
    }

    [[nodiscard]] Step cross() const {
        const std::string undone = n_.tuple(3, [&](std::size_t index) {
            const std::size_t i = (index + 1) % 3;
            const std::size_t j = (index + 2) % 3;
            return product(i, j) + minus_ + product(j, i);
        });
        const std::string answer = n_.vector(*analysis_.cross);
        return {Topic::Cross,
                "Cross product",
                answer,
                {chain(fmt::format("{} {} {}", a_, n_.pick("×", "\\times"), b_), {undone, answer})},
                ""};
    }

    const Analysis& analysis_;
    const Notation& n_;
    std::string a_;
    std::string b_;
    std::string times_;
    std::string minus_;
    std::string dot_;
};

std::string equationsAsText(const std::vector<Equation>& equations) {
    std::string text;
    for (const Equation& equation : equations) {
        const std::string margin(characterCount(equation.front()), ' ');
        for (std::size_t index = 1; index < equation.size(); ++index) {
            text += fmt::format("  {} {}\n", index == 1 ? equation.front() : margin, equation[index]);
        }
    }
    return text;
}

std::string equationsAsLatex(const std::vector<Equation>& equations) {
    std::vector<std::string> rows;
    for (const Equation& equation : equations) {
        for (std::size_t index = 1; index < equation.size(); ++index) {
            rows.push_back(fmt::format("  {}&{}", index == 1 ? equation.front() + " " : "", equation[index]));
        }
    }
    return rows.empty() ? "" : fmt::format("\\begin{{align*}}\n{}\n\\end{{align*}}\n", fmt::join(rows, " \\\\\n"));
}

} // namespace

std::vector<Step> workOut(const Analysis& analysis, const Notation& notation) {
    return Worker(analysis, notation).steps();
}

std::string writeWorking(const Analysis& analysis, const Notation& notation) {
    const Worker worker(analysis, notation);
    const bool isText = notation.markup == Markup::Text;
    const auto section = [isText](const std::string& title, const std::vector<Equation>& equations) {
        return isText ? fmt::format("{}\n{}", title, equationsAsText(equations))
                      : fmt::format("\\paragraph{{{}}}\n{}", title, equationsAsLatex(equations));
    };
    std::string document = section("Vectors", worker.givens());
    for (const Step& step : worker.steps()) {
        document += "\n" + section(step.title, step.equations);
        if (!step.remark.empty()) {
            document += fmt::format("{}{}\n", isText ? "  " : "", step.remark);
        }
    }
    return document;
}

} // namespace reckoner::vectors
