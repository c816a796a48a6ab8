#include "engines/vectors/calculator/evaluation/names.h"

#include "engines/common/text.h"

#include <algorithm>
#include <fmt/format.h>

namespace reckoner::vectors {
namespace {

constexpr std::string_view kAxisNames = "ijk";

class NameResolver {
    using Kind = Expression::Kind;

public:
    NameResolver(const Definitions& definitions, std::string_view unknownAxis)
        : definitions_(definitions), unknownAxis_(unknownAxis) {}

    Attempt<Resolved> resolve(Expression expression) {
        return visit(expression, false).map([&] {
            found_.expression = std::move(expression);
            return std::move(found_);
        });
    }

private:
    Attempt<void> visit(Expression& node, bool isEntry) {
        if (node.kind == Kind::Name && !findDefinition(definitions_, node.text)) {
            splitName(node);
        }
        if (node.kind == Kind::Name) {
            return identify(node, isEntry);
        }
        if (const std::size_t e = node.text.find_first_of("eE"); node.kind == Kind::Number && e != std::string::npos) {
            const std::string name = node.text.substr(e, isDigit(node.text[e + 1]) ? std::string::npos : 1);
            if (findDefinition(definitions_, name)) {
                return meaningless(
                    fmt::format("{} could be a power of ten or use {}; add a space, or write 10^", node.text, name),
                    node.column);
            }
        }
        if (node.kind == Kind::Number && node.number.get_den() != 1) {
            noteStyle(isDigit(node.text.back()) || node.text.back() == '%' ? NumberStyle::Decimals
                                                                           : NumberStyle::Fractions);
        } else if (node.kind == Kind::Divide && node.operands[1].kind == Kind::Number &&
                   node.operands[0].kind == Kind::Number) {
            noteStyle(NumberStyle::Fractions);
        }
        noteBareAngle(node);
        // The k of (9, k) and of (9, 2k − 1) is a number, but not that of (a·k, 1).
        const bool holdsEntries = node.kind == Kind::List || (isEntry && node.isArithmetic());
        for (Expression& operand : node.operands) {
            if (Attempt<void> visited = visit(operand, holdsEntries); !visited) {
                return visited;
            }
        }
        return {};
    }

    [[nodiscard]] const Value* valueOf(std::string_view name) const {
        const std::optional<std::size_t> index = findDefinition(definitions_, name);
        return index && definitions_[*index].value ? &*definitions_[*index].value : nullptr;
    }

    /// Each has a capital's name and at least one is a point, so that a triangle may have an F.
    [[nodiscard]] bool joinsPoints(std::string_view first, std::string_view second) const {
        const auto couldBePoint = [&](std::string_view name) {
            const Value* value = valueOf(name);
            return isCapitalName(name) && (value != nullptr ? value->isVector : name == "O");
        };
        const auto isPoint = [&](std::string_view name) {
            return valueOf(name) != nullptr && valueOf(name)->isPoint();
        };
        return couldBePoint(first) && couldBePoint(second) && (isPoint(first) || isPoint(second));
    }

    /// "ta" or "ti", a letter before a vector; or "mg", both defined.
    [[nodiscard]] bool isProduct(std::string_view first, std::string_view second) const {
        const Value* factor = valueOf(second);
        if (factor == nullptr) {
            return first.size() == 1 && second.size() == 1 && kAxisNames.find(second) != std::string_view::npos;
        }
        return valueOf(first) != nullptr || (first.size() == 1 && factor->isVector);
    }

    void splitName(Expression& node) const {
        for (std::size_t cut = 1; cut < node.text.size(); ++cut) {
            Expression first{Kind::Name, node.column, node.text.substr(0, cut)};
            Expression second{Kind::Name, node.column + cut, node.text.substr(cut)};
            if (joinsPoints(first.text, second.text)) {
                for (const auto& [end, other] : {std::pair(&first, &second), std::pair(&second, &first)}) {
                    if (!findDefinition(definitions_, end->text)) {
                        end->kind = Kind::Origin;
                        end->index = valueOf(other->text)->entries.size();
                    }
                }
                node = {Kind::Displacement, node.column, node.text, {first, second}};
                return;
            }
            if (isProduct(first.text, second.text)) {
                node = {Kind::Multiply, node.column, "", {first, second}};
                return;
            }
        }
    }

    Attempt<void> identify(Expression& node, bool isEntry) {
        if (const std::optional<std::size_t> index = findDefinition(definitions_, node.text)) {
            const Definition& definition = definitions_[*index];
            if (!definition.value) {
                return meaningless(fmt::format("{} {}", node.text, definition.value.error().message), node.column);
            }
            node.kind = Kind::Defined;
            node.index = *index;
            found_.usesDefinitions = true;
            found_.usesFields = found_.usesFields || definition.side;
            noteStyle(definition.style);
            return noteUnknown(definition.unknown, node.column);
        }
        if (node.isCalled && node.text.size() > 1 && isLetter(node.text[1])) {
            return meaningless(fmt::format("{} is not one of the calculator's functions", node.text), node.column);
        }
        node.index = node.text.size() == 1 ? kAxisNames.find(node.text) : std::string_view::npos;
        const bool isAxis = node.index != std::string_view::npos && !isEntry && node.text != unknownAxis_;
        node.kind = isAxis ? Kind::Axis : Kind::Unknown;
        return noteUnknown(isAxis ? "" : node.text, node.column);
    }

    Attempt<void> noteUnknown(const std::string& name, std::size_t column) {
        if (!name.empty() && !found_.unknown.empty() && name != found_.unknown) {
            return meaningless(
                fmt::format("neither {} nor {} is defined, and a line may have only one unknown", found_.unknown, name),
                column);
        }
        found_.unknown = name.empty() ? found_.unknown : name;
        return {};
    }

    void noteBareAngle(const Expression& node) {
        const bool takesAngle = node.kind == Kind::Polar || (node.kind >= Kind::Sine && node.kind <= Kind::Tangent);
        if (takesAngle && node.operands.back().number != 0) {
            found_.caution = node.operands.back().text + " is in radians";
        }
    }

    void noteStyle(NumberStyle style) { found_.style = std::max(found_.style, style); }

    const Definitions& definitions_;
    std::string_view unknownAxis_;
    Resolved found_;
};

} // namespace

std::optional<std::size_t> findDefinition(const Definitions& definitions, std::string_view name) {
    for (std::size_t index = definitions.size(); index > 0; --index) {
        if (definitions[index - 1].name == name) {
            return index - 1;
        }
    }
    return std::nullopt;
}

Attempt<Resolved> resolveNames(Expression expression, const Definitions& definitions, std::string_view unknownAxis) {
    return NameResolver(definitions, unknownAxis).resolve(std::move(expression));
}

} // namespace reckoner::vectors
