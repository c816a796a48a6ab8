#include "models/vectors/plot_data.h"

#include "models/common/strings.h"

#include <algorithm>
#include <cmath>

namespace reckoner::models {
namespace {

using vectors::Rational;
using vectors::Series;
using Triple = vectors::Corner;

/// The power of ten to take out so that axes have short labels: none for everyday sizes.
int exponentFor(const Rational& largest) {
    if (largest == 0) {
        return 0;
    }
    mp_exp_t point = 0;
    mpf_class(largest).get_str(point, 10, 1);
    return point > -3 && point <= 5 ? 0 : static_cast<int>(point) - 1;
}

Rational largestOf(const Triple& entries) {
    return std::max({Rational(abs(entries[0])), Rational(abs(entries[1])), Rational(abs(entries[2]))});
}

QVector3D inUnitsOf(const Rational& unit, const Triple& entries) {
    const auto rounded = [&](const Rational& entry) {
        // Only a cross product can be this far off the scale, and it is then drawn by its direction.
        static const Rational kFarthest = powerOfTen(15);
        return static_cast<float>(std::clamp<Rational>(entry / unit, -kFarthest, kFarthest).get_d());
    };
    return {rounded(entries[0]), rounded(entries[1]), rounded(entries[2])};
}

QVector3D wayBetween(const Triple& from, const Triple& to) {
    const Triple step{to[0] - from[0], to[1] - from[1], to[2] - from[2]};
    const Rational largest = largestOf(step);
    return largest == 0 ? QVector3D() : inUnitsOf(largest, step).normalized();
}

/// Sets the plot's exponent too. Floating point serves unless the products leave its range.
std::vector<double> scaledProducts(PlotData& plot) {
    const vectors::Analysis& analysis = *plot.analysis;
    std::vector<double> products(analysis.size());
    double largest = 0;
    bool finite = true;
    for (std::size_t index = 0; index < products.size(); ++index) {
        products[index] = analysis.a[index].approximate() * analysis.b[index].approximate();
        largest = std::max(largest, std::abs(products[index]));
        finite = finite && std::isfinite(products[index]);
    }
    if (finite && largest > 1e-200 && largest < 1e200) {
        plot.exponent = exponentFor(Rational(largest));
        std::ranges::for_each(products, [unit = std::pow(10.0, plot.exponent)](double& product) { product /= unit; });
        return products;
    }
    const auto product = [&](std::size_t index) { return analysis.entry(Series::Product, index).real().approximate(); };
    Rational exactLargest;
    for (std::size_t index = 0; index < products.size(); ++index) {
        exactLargest = std::max<Rational>(exactLargest, abs(product(index)));
    }
    plot.exponent = exponentFor(exactLargest);
    const Rational unit = powerOfTen(plot.exponent);
    for (std::size_t index = 0; index < products.size(); ++index) {
        products[index] = Rational(product(index) / unit).get_d();
    }
    return products;
}

void prepareColumns(PlotData& plot) {
    const std::vector<double> products = scaledProducts(plot);
    const std::size_t run = (products.size() + kMostProductColumns - 1) / kMostProductColumns;
    double sum = 0;
    for (std::size_t first = 0; first < products.size(); first += run) {
        ProductColumn column{first, std::min(run, products.size() - first), 0, 0, sum, sum, sum};
        for (std::size_t index = first; index < first + column.count; ++index) {
            sum += products[index];
            column.lowest = std::min(column.lowest, products[index]);
            column.highest = std::max(column.highest, products[index]);
            column.lowestSum = std::min(column.lowestSum, sum);
            column.highestSum = std::max(column.highestSum, sum);
        }
        column.sum = sum;
        plot.columns.push_back(column);
    }
}

} // namespace

bool PlotLayers::shows(vectors::Mark::Layer layer) const {
    using enum vectors::Mark::Layer;
    return (layer != Projection || projection) && (layer != Sum || sum) && (layer != Difference || difference) &&
           (layer != Cross || cross);
}

const PlotMark* PlotData::fieldMark(int side) const {
    const auto found =
        std::ranges::find(marks, side == 0 ? PlotMark::Role::First : PlotMark::Role::Second, &PlotMark::role);
    return found == marks.end() ? nullptr : &*found;
}

QString PlotData::number(const vectors::Real& value) const {
    return toQt(asText(notation.number(value)));
}

std::shared_ptr<const PlotData> preparePlot(std::shared_ptr<const vectors::Analysis> analysis, bool fractions) {
    if (analysis->size() == 2 || analysis->size() == 3) {
        return preparePlot(vectors::figureOf(*analysis, {fractions}));
    }
    auto plot = std::make_shared<PlotData>();
    plot->analysis = std::move(analysis);
    plot->notation = {.fractions = fractions, .mostDigits = 12};
    prepareColumns(*plot);
    return plot->columns.empty() ? nullptr : plot;
}

std::shared_ptr<const PlotData> preparePlot(const vectors::Figure& figure) {
    Rational largest;
    for (const vectors::Mark& mark : figure.marks) {
        if (mark.layer == PlotMark::Layer::Main && mark.kind != PlotMark::Kind::Normal) {
            largest = std::max({largest, largestOf(mark.from), largestOf(mark.to)});
        }
    }
    auto plot = std::make_shared<PlotData>();
    plot->exponent = exponentFor(largest);
    plot->dimensions = figure.dimensions;
    plot->fields = figure.fields;
    const Rational unit = powerOfTen(plot->exponent);
    for (const vectors::Mark& mark : figure.marks) {
        // An arrow whose tip is far out of view is a stray line. A field's must last while it is dragged.
        const int farthest = mark.role <= PlotMark::Role::Second ? 100 : 2;
        if (mark.layer != PlotMark::Layer::Background || largestOf(mark.to) <= farthest * largest) {
            plot->marks.append({mark.kind, mark.role, mark.layer, inUnitsOf(unit, mark.from), inUnitsOf(unit, mark.to),
                                inUnitsOf(unit, mark.other), wayBetween(mark.from, mark.to),
                                wayBetween(mark.from, mark.other), toQt(mark.name), toQt(mark.detail), mark.degrees,
                                mark.isRightAngle});
        }
    }
    std::ranges::stable_sort(plot->marks, {},
                             [](const PlotMark& mark) { return std::min(mark.role, PlotMark::Role::Given); });
    return plot->marks.isEmpty() ? nullptr : plot;
}

Rational powerOfTen(int exponent) {
    mpz_class power;
    mpz_ui_pow_ui(power.get_mpz_t(), 10, static_cast<unsigned long>(std::abs(exponent)));
    return exponent < 0 ? Rational(1, power) : Rational(power);
}

} // namespace reckoner::models
