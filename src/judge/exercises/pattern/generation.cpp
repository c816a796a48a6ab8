#include "judge/exercises/pattern/generation.h"

#include "judge/exercises/pattern/instance.h"

#include <algorithm>
#include <functional>
#include <map>
#include <numeric>
#include <set>
#include <utility>

namespace reckoner::judge::pattern {
namespace {

constexpr std::size_t kBytesInFlavour = 1'500'000;
constexpr int kTriesAtAnInput = 24;

enum class Pick {
    Small,
    Pooled,
    Edge,
    Notable,
    Even,
    AnyMagnitude,
    Negative,
    Positive,
    Mixed,
    Lowest,
    Highest,
    Counted
};
enum class Order { AsDrawn, Rising, Falling, Mirrored };

/// One input keeps to one style, since a fault often needs all its values to be alike in some way.
struct Style {
    Pick pick = Pick::Even;
    Value reach = 0;     ///< How far above its lower bound a size may be.
    bool isFull = false; ///< Sizes are as large as that.
    Value spread = 3;    ///< Of small numbers, or the size of the pool.
    Order order = Order::AsDrawn;
    Value serial = 0;
};

template <typename Item>
Item anyOf(Random& random, std::initializer_list<Item> items) {
    return items.begin()[random.below(static_cast<std::uint32_t>(items.size()))];
}

Style styleFor(Flavour flavour, std::size_t serial, Random& random) {
    using enum Pick;
    using enum Order;
    const Order order = anyOf(random, {AsDrawn, AsDrawn, AsDrawn, AsDrawn, Rising, Falling, Mirrored});
    const auto turn = [serial](std::initializer_list<Pick> picks) { return picks.begin()[serial % picks.size()]; };
    switch (flavour) {
    case Flavour::Tiny:
        return {turn({Small, Small, Counted}),
                anyOf<Value>(random, {0, 1, 2, 3, 5}),
                false,
                anyOf<Value>(random, {1, 2, 3, 9}),
                AsDrawn,
                serial / 3};
    case Flavour::Equal:
        return {Pooled, anyOf<Value>(random, {2, 4, 8, 20}), false, anyOf<Value>(random, {1, 2, 2, 3, 4}), order};
    case Flavour::Limits:
        return {serial < 4 ? turn({Lowest, Highest}) : turn({Edge, Notable, Notable, Edge, Negative, Positive}),
                serial < 2 ? 0 : anyOf<Value>(random, {1, 3, 8, 20}), false, 3, order};
    case Flavour::Random:
        return {turn({Even, AnyMagnitude, Mixed, Small, Mixed}), anyOf<Value>(random, {5, 10, 20, 40, 100, 300}), false,
                anyOf<Value>(random, {5, 20, 100}), order};
    case Flavour::Longest:
        break;
    }
    return {turn({Even, Highest, Mixed, Lowest, Small, Pooled, Positive, Negative}), kMostItems, serial % 5 != 4, 2,
            serial == 0 ? AsDrawn : order};
}

class InputMaker {
public:
    InputMaker(const Pattern& pattern, const Style& style, const std::vector<std::int64_t>& notable, Random& random)
        : scope_(pattern), style_(style), notable_(notable), random_(random) {}

    bool fill(const std::vector<Field>& fields, Row& row) {
        for (const Field& field : fields) {
            Entry& entry = row.emplace_back();
            const Range lengths = scope_.lengthRange(field);
            if (lengths.low > lengths.high) {
                return false;
            }
            const Value length = sizeIn(lengths);
            if (!scope_.spend(length) ||
                (field.body.empty() && !fillItems(field, static_cast<std::size_t>(length), entry.items))) {
                return false;
            }
            for (Value done = 0; done < length && !field.body.empty(); ++done) {
                if (!fill(field.body, entry.rows.emplace_back())) {
                    return false;
                }
            }
            scope_.keep(field, entry);
        }
        return true;
    }

private:
    Value evenlyIn(Range range) {
        const auto wide = (static_cast<__uint128_t>(random_.next()) << 64U) | random_.next();
        return range.low + static_cast<Value>(wide % static_cast<__uint128_t>(range.high - range.low + 1));
    }

    Value sizeIn(Range range) {
        range.high = std::min(range.high, range.low + style_.reach);
        return style_.isFull || range.low == range.high ? range.high : evenlyIn(range);
    }

    /// Those of the range within `distance` of its simplest.
    static Range middleOf(Range range, Value distance) {
        return {range.nearest(range.nearest(0) - distance), range.nearest(range.nearest(0) + distance)};
    }

    Value notableIn(Range range, const Field& field) {
        const Value unit = *parseValue("1", field.places);
        Value value = (Value{1} << anyOf(random_, {7, 8, 15, 16, 24, 31, 32, 53, 63})) * unit;
        if (!notable_.empty() && (random_.below(3) != 0 || value > range.high)) {
            value = notable_[random_.below(static_cast<std::uint32_t>(notable_.size()))] * unit *
                    anyOf<Value>(random_, {1, 1, 1, 2, evenlyIn({3, 30})});
        }
        value = (value + anyOf(random_, {-1, 0, 0, 1})) * (range.low < 0 && random_.below(3) == 0 ? -1 : 1);
        return range.holds(value) ? value : evenlyIn(range);
    }

    Value pooledIn(Range range, const Field& field) {
        std::vector<Value>& pool = pools_[field.choices.empty() ? -1 : field.id];
        const auto place = static_cast<std::size_t>(evenlyIn({0, std::min<Value>(style_.spread, 4) - 1}));
        while (pool.size() <= place) {
            pool.push_back(itemIn(range, field, anyOf(random_, {Pick::Small, Pick::Edge, Pick::Even})));
        }
        return range.nearest(pool[place]);
    }

    Value itemIn(Range range, const Field& field, Pick pick) {
        switch (pick) {
        case Pick::Small: // Among characters, the last is often the odd one out, such as a space.
            return field.kind == Field::Kind::Numbers ? evenlyIn(middleOf(range, style_.spread))
                   : field.kind == Field::Kind::Words ? evenlyIn(range)
                                                      : (evenlyIn({0, style_.spread}) + range.high) % (range.high + 1);
        case Pick::Pooled:
            return pooledIn(range, field);
        case Pick::Edge:
            return range.nearest(anyOf<Value>(
                random_, {range.low, range.low, range.low + 1, -1, 0, 1, range.high - 1, range.high, range.high}));
        case Pick::Notable:
            return field.choices.empty() ? notableIn(range, field) : evenlyIn(range);
        case Pick::AnyMagnitude: {
            Value distance = std::max(range.high, -range.low);
            int bits = 0;
            for (Value rest = distance; rest > 1; rest /= 2) {
                ++bits;
            }
            distance >>= random_.below(static_cast<std::uint32_t>(bits) + 1);
            return evenlyIn(field.choices.empty() ? middleOf(range, distance) : range);
        }
        case Pick::Negative:
            return evenlyIn(range.low < 0 ? Range{range.low, range.nearest(-1)} : range);
        case Pick::Positive:
            return evenlyIn({range.nearest(field.choices.empty() ? 1 : 0), range.high});
        case Pick::Mixed:
            return itemIn(
                range, field,
                anyOf(random_, {Pick::Even, Pick::Even, Pick::Pooled, Pick::Small, Pick::Notable, Pick::Edge}));
        case Pick::Lowest:
        case Pick::Highest:
            return field.kind == Field::Kind::Words ? evenlyIn(range) : (pick == Pick::Lowest ? range.low : range.high);
        case Pick::Counted: // The first field takes each of its simplest values in turn.
            return std::exchange(hasCounted_, true) ? itemIn(range, field, Pick::Small)
                                                    : range.nearest(range.nearest(0) + style_.serial);
        case Pick::Even:
            break;
        }
        return evenlyIn(range);
    }

    bool fillItems(const Field& field, std::size_t length, std::vector<Value>& items) {
        const Range range = scope_.itemRange(field);
        const Value room = range.high - range.low + 1;
        if (length > 0 && room < (field.distinct ? static_cast<Value>(length) : 1)) {
            return false;
        }
        if (field.distinct) {
            items = distinctItems(field, range, length);
        }
        while (items.size() < length) {
            items.push_back(field.isSize ? sizeIn(range) : itemIn(range, field, style_.pick));
        }
        if (field.sorted || style_.order == Order::Rising) {
            std::ranges::sort(items);
        } else if (style_.order == Order::Falling) {
            std::ranges::sort(items, std::greater());
        } else if (style_.order == Order::Mirrored && !field.distinct) {
            std::copy_n(items.begin(), length / 2, items.rbegin());
        }
        return true;
    }

    std::vector<Value> distinctItems(const Field& field, Range range, std::size_t length) {
        const Value wanted = static_cast<Value>(length);
        const Range near = style_.pick == Pick::Small ? middleOf(range, 2 * wanted) : range;
        std::vector<Value> items;
        if (near.high - near.low < 2 * wanted) {
            items.resize(static_cast<std::size_t>(std::max<Value>(0, near.high - near.low + 1)));
            std::iota(items.begin(), items.end(), near.low);
            random_.shuffle(items);
            items.resize(length);
        }
        for (std::set<Value> seen; items.size() < length;) {
            Value item = itemIn(range, field, style_.pick);
            while (!seen.insert(item).second) {
                item = evenlyIn(near);
            }
            items.push_back(item);
        }
        return items;
    }

    Scope scope_;
    Style style_;
    const std::vector<std::int64_t>& notable_;
    Random& random_;
    std::map<int, std::vector<Value>> pools_; ///< Numbers share one, so that different fields come out equal too.
    bool hasCounted_ = false;
};

} // namespace

std::vector<std::string> generateInputs(const Pattern& pattern, Flavour flavour, std::size_t count,
                                        const std::vector<std::int64_t>& notable, Random& random) {
    constexpr std::size_t kLeastInputs = 3;
    std::set<std::string> seen;
    std::vector<std::string> inputs;
    std::size_t bytes = 0;
    int misses = 0;
    for (std::size_t serial = 0; serial < 3 * count && inputs.size() < count && misses < kTriesAtAnInput &&
                                 (bytes < kBytesInFlavour || inputs.size() < kLeastInputs);
         ++serial) {
        Style style = styleFor(flavour, serial, random);
        ++misses;
        // Bounds that depend on each other may leave no room, and large sizes may multiply beyond the limit.
        for (int tries = 0; tries < kTriesAtAnInput && misses > 0; ++tries) {
            if (Row row; InputMaker(pattern, style, notable, random).fill(pattern.fields, row)) {
                misses = 0;
                if (const auto [input, isNew] = seen.insert(render(pattern, row)); isNew) {
                    bytes += input->size();
                    inputs.push_back(*input);
                }
            } else if (tries % 2 == 1 || flavour == Flavour::Longest) {
                style.reach = style.reach > 8 ? style.reach / 2 : style.reach + 1;
                style.pick = style.pick == Pick::Lowest || style.pick == Pick::Highest ? Pick::Edge : style.pick;
            }
        }
    }
    return inputs;
}

} // namespace reckoner::judge::pattern
