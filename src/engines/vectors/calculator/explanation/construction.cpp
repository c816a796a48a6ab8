#include "engines/vectors/calculator/explanation/construction.h"

#include "engines/common/text.h"

#include <algorithm>

namespace reckoner::vectors {
namespace {

/// Nothing unless it is a known vector in the plane or in space.
std::optional<Vector> drawable(const Value& value) {
    return value.isVector && (value.entries.size() == 2 || value.entries.size() == 3) ? value.numbers() : std::nullopt;
}

Corner tailOf(const Value& value) {
    return cornerOf(Value{value.tail}.numbers().value_or(Vector()));
}

class Construction {
    using Kind = Expression::Kind;
    using Role = Mark::Role;

public:
    Construction(const Definitions& definitions, const LineNotation& notation)
        : definitions_(definitions), n_(notation), isUsed_(definitions.size()) {}

    Figure draw(const Subject& subject) {
        if (subject.comparesDirections) {
            addAngle(subject.parts[0], subject.parts[1]);
        }
        for (const Evaluated& part : subject.parts) {
            notePoints(part);
            if (!subject.comparesDirections) {
                add(part, subject.name);
            }
        }
        addDefinitions(subject.name);
        return std::move(figure_);
    }

private:
    void notePoints(const Evaluated& node) {
        if (node.kind() == Kind::Defined && node.value.isPoint()) {
            isUsed_[node.syntax->index] = true;
        }
        std::ranges::for_each(node.operands, [this](const Evaluated& operand) { notePoints(operand); });
    }

    [[nodiscard]] std::string labelOf(const Evaluated& node) const {
        constexpr std::size_t kLongestLabel = 12;
        const std::string text = isLiteral(node) ? "" : asText(n_.written(node));
        return characterCount(text) <= kLongestLabel ? text : "";
    }

    Mark* addMark(const Value& value, const Corner& tail, std::string name, Role role) {
        const std::optional<Vector> entries = drawable(value);
        if (!entries) {
            return nullptr;
        }
        figure_.dimensions = std::max(figure_.dimensions, entries->size());
        Mark mark = arrowMark(tail, *entries, std::move(name), role, n_.numbers);
        const auto same = std::ranges::find_if(figure_.marks, [&](const Mark& other) {
            return other.from == mark.from && other.to == mark.to && other.name == mark.name && other.kind == mark.kind;
        });
        return same != figure_.marks.end() ? &*same : &figure_.marks.emplace_back(std::move(mark));
    }

    /// A named vector at home keeps its colour, and is not drawn a second time.
    void addArrow(const Evaluated& node, const Corner& tail, Role role) {
        if (node.kind() == Kind::Defined && !node.value.isPoint() && tail == tailOf(node.value)) {
            isUsed_[node.syntax->index] = true;
            addDefinition(definitions_[node.syntax->index], role);
        } else {
            addMark(node.value, tail, node.value.isPoint() ? "" : labelOf(node), role);
        }
    }

    Mark* addDefinition(const Definition& definition, Role role) {
        const Value& value = *definition.value;
        const Role own = definition.side == 0 ? Role::First : Role::Second;
        Mark* mark =
            addMark(value, value.isPoint() ? Corner() : tailOf(value), definition.name, definition.side ? own : role);
        if (mark != nullptr && value.isPoint()) {
            mark->kind = Mark::Kind::Point;
        }
        if (mark != nullptr && definition.side) {
            figure_.fields.at(*definition.side) = value.numbers().value();
        }
        return mark;
    }

    /// Both from one corner, which it gives.
    Corner addPair(const Evaluated& a, const Evaluated& b) {
        Corner corner = tailOf(a.value) == tailOf(b.value) ? tailOf(a.value) : Corner();
        addArrow(a, corner, Role::Given);
        addArrow(b, corner, Role::Given);
        return corner;
    }

    void addAngle(const Evaluated& a, const Evaluated& b) {
        const Corner corner = addPair(a, b);
        const std::optional<Vector> one = drawable(a.value);
        const std::optional<Vector> other = drawable(b.value);
        const std::optional<Angle> angle =
            one && other ? angleBetween(dotOf(a.value, b.value).constant().value(),
                                        (dotOf(a.value, a.value) * dotOf(b.value, b.value)).constant().value())
                         : std::nullopt;
        if (angle) {
            figure_.marks.push_back(angleMark(corner, cornerOf(*one), cornerOf(*other), *angle));
        }
    }

    void addDirection(const Value& vector) {
        const std::optional<Vector> entries = drawable(vector);
        if (const std::optional<Angle> angle =
                entries ? directionOf(entries->at(0).real(), entries->at(1).real()) : std::nullopt) {
            const Corner way = cornerOf(*entries);
            figure_.marks.push_back(angleMark(tailOf(vector), {abs(way[0]) + abs(way[1]), 0, 0}, way, *angle));
        }
    }

    void addProjection(const Evaluated& node, const std::string& name) {
        const Value& a = node.operands[0].value;
        const Value& b = node.operands[1].value;
        const Corner corner = addPair(node.operands[0], node.operands[1]);
        const std::optional<Vector> tip = drawable(a);
        if (Mark* mark = tip ? addMark(b.scaledBy(dotOf(a, b) / dotOf(b, b)), corner, name, Role::Result) : nullptr) {
            mark->kind = Mark::Kind::Projection;
            mark->other = shiftedBy(corner, cornerOf(*tip));
        }
    }

    /// A cross product of vectors in the plane points straight out of it, and is left out.
    void addCross(const Evaluated& node, const std::string& name) {
        std::array<Evaluated, 2> sides{node.operands[0], node.operands[1]};
        const bool isFlat = sides[0].value.entries[2].isZero() && sides[1].value.entries[2].isZero();
        const auto hasTwoEntries = [&](const Evaluated& side) {
            const Evaluated& source = side.kind() == Kind::Displacement ? side.operands[0] : side;
            return source.kind() == Kind::Defined
                       ? definitions_[source.syntax->index].value->entries.size() == 2
                       : source.kind() == Kind::Subtract && source.operands[0].value.entries.size() == 2;
        };
        const bool staysInPlane = isFlat && std::ranges::all_of(sides, hasTwoEntries);
        for (Evaluated& side : sides) {
            side.value.entries.resize(staysInPlane ? 2 : 3);
        }
        const Corner corner = addPair(sides[0], sides[1]);
        const std::optional<Vector> a = drawable(sides[0].value);
        const std::optional<Vector> b = drawable(sides[1].value);
        if (a && b) {
            figure_.marks.push_back({Mark::Kind::Parallelogram, Role::Result, corner, shiftedBy(corner, cornerOf(*a)),
                                     shiftedBy(corner, cornerOf(*b))});
        }
        if (Mark* normal = staysInPlane ? nullptr : addMark(node.value, corner, name, Role::Result)) {
            normal->kind = Mark::Kind::Normal;
        }
    }

    void addTipToTail(const Evaluated& node) {
        Corner tail = tailOf(node.value);
        for (const auto& [summand, isSubtracted] : summandsOf(node)) {
            const Value step = summand->value.scaledBy(Real(isSubtracted ? -1 : 1));
            const std::string label = labelOf(*summand);
            if (!isSubtracted) {
                addArrow(*summand, tail, Role::Given);
            } else {
                addMark(step, tail, label.empty() ? "" : asText(formula::negative(n_.written(*summand))), Role::Given);
            }
            tail = shiftedBy(tail, cornerOf(drawable(step).value_or(Vector())));
        }
    }

    /// What goes into a vector, and then the vector itself.
    void addVector(const Evaluated& node, const std::string& name, Role role) {
        const bool joinsPoints =
            node.operands.size() == 2 && node.operands[0].value.isPoint() && node.operands[1].value.isPoint();
        const bool isSpeltOut = isLiteral(node) && node.value.canGrow;
        if (summandsOf(node).size() > 1) {
            if (!joinsPoints && !isSpeltOut && drawable(node.value)) {
                addTipToTail(node);
            }
        } else if ((isArithmetic(node) && !isSpeltOut) || node.kind() == Kind::Unit) {
            for (const Evaluated& operand : node.operands) {
                if (operand.value.isVector) {
                    addVector(operand, "", Role::Given);
                }
            }
        } else if (node.kind() == Kind::Polar) {
            addDirection(node.value);
        }
        if (name.empty()) {
            addArrow(node, tailOf(node.value), role);
        } else if (Mark* mark = addMark(node.value, tailOf(node.value), name, role);
                   mark != nullptr && node.value.isPoint()) {
            mark->kind = Mark::Kind::Point;
        }
    }

    void add(const Evaluated& node, const std::string& name) {
        const Kind kind = isArithmetic(node) ? Kind::Multiply : node.kind();
        if (kind == Kind::Projection || kind == Kind::Component) {
            addProjection(node, kind == Kind::Projection ? name : "");
        } else if (kind == Kind::Cross) {
            addCross(node, name.empty() ? labelOf(node) : name);
        } else if (node.value.isVector) {
            addVector(node, name, Role::Result);
        } else if (kind == Kind::Dot || kind == Kind::Angle) {
            addAngle(node.operands[0], node.operands[1]);
        } else {
            for (const Evaluated& operand : node.operands) {
                add(operand, "");
            }
            if (kind == Kind::Direction) {
                addDirection(node.operands[0].value);
            }
        }
    }

    void addDefinitions(const std::string& redefined) {
        const std::size_t dimensions = figure_.marks.empty() ? 3 : figure_.dimensions;
        const bool hasPoints = usesPoints();
        const bool hasSubject = !figure_.marks.empty();
        for (std::size_t index = 0; index < definitions_.size(); ++index) {
            const Definition& definition = definitions_[index];
            const bool isCurrent =
                findDefinition(definitions_, definition.name) == index && definition.name != redefined;
            if (!definition.value || !isCurrent || definition.value->entries.size() > dimensions ||
                (isUsed_[index] && !definition.value->isPoint())) {
                continue;
            }
            const std::size_t before = figure_.marks.size();
            Mark* mark = addDefinition(definition, Role::Given);
            // Points belong together, as the corners of one shape.
            const bool staysInView = isUsed_[index] || (definition.value->isPoint() && hasPoints);
            if (hasSubject && !staysInView && figure_.marks.size() > before) {
                mark->layer = Mark::Layer::Background;
            }
        }
    }

    [[nodiscard]] bool usesPoints() const {
        for (std::size_t index = 0; index < definitions_.size(); ++index) {
            if (isUsed_[index] && definitions_[index].value->isPoint()) {
                return true;
            }
        }
        return std::ranges::any_of(figure_.marks, [](const Mark& mark) {
            return mark.kind == Mark::Kind::Point && mark.role == Role::Result;
        });
    }

    const Definitions& definitions_;
    const LineNotation& n_;
    std::vector<bool> isUsed_;
    Figure figure_;
};

} // namespace

Figure construct(const Subject& subject, const Definitions& definitions, const LineNotation& notation) {
    return Construction(definitions, notation).draw(subject);
}

} // namespace reckoner::vectors
