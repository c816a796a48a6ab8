#include "models/vectors/plot_data.h"

#include "models/common/strings.h"

#include <algorithm>
#include <cmath>

namespace reckoner::models {
namespace {

using vectors::Rational;
using vectors::Series;
using Triple = std::array<Rational, 3>;

/// The power of ten to take out so that axes have short labels: none for everyday sizes.
int exponentFor(const Rational& largest) {
    if (largest == 0) {
        return 0;
    }
    mp_exp_t point = 0;
    vectors::approximate(largest).get_str(point, 10, 1);
    return point > -3 && point <= 5 ? 0 : static_cast<int>(point) - 1;
}

Rational largestOf(const Triple& entries) {
    return std::max({Rational(abs(entries[0])), Rational(abs(entries[1])), Rational(abs(entries[2]))});
}

Triple tripleOf(const vectors::Analysis& analysis, Series series) {
    return {analysis.entry(series, 0), analysis.entry(series, 1),
            analysis.size() == 3 ? analysis.entry(series, 2) : Rational(0)};
}

QVector3D inUnitsOf(const Rational& unit, const Triple& entries) {
    const auto rounded = [&](const Rational& entry) {
        // Only a cross product can be this far off the scale, and it is then drawn by its direction.
        static const Rational kFarthest = powerOfTen(15);
        return static_cast<float>(std::clamp<Rational>(entry / unit, -kFarthest, kFarthest).get_d());
    };
    return {rounded(entries[0]), rounded(entries[1]), rounded(entries[2])};
}

void prepareArrows(PlotData& plot) {
    const vectors::Analysis& analysis = *plot.analysis;
    plot.exponent =
        exponentFor(std::max(largestOf(tripleOf(analysis, Series::A)), largestOf(tripleOf(analysis, Series::B))));
    const auto arrow = [unit = powerOfTen(plot.exponent)](const Triple& entries, const std::string& written) {
        const Rational largest = largestOf(entries);
        return PlotArrow{inUnitsOf(unit, entries),
                         largest == 0 ? QVector3D() : inUnitsOf(largest, entries).normalized(), toQt(written)};
    };
    const auto arrowOf = [&](Series series) {
        return arrow(tripleOf(analysis, series), plot.notation.vector(analysis, series));
    };
    plot.arrows = {arrowOf(Series::A), arrowOf(Series::B)};
    plot.sum = arrowOf(Series::Sum);
    plot.difference = arrowOf(Series::Difference);
    if (analysis.projectionFactor) {
        plot.projection = arrowOf(Series::Projection);
    }
    if (analysis.cross) {
        plot.cross = arrow(*analysis.cross, plot.notation.vector(*analysis.cross));
    }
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
    Rational exactLargest;
    for (std::size_t index = 0; index < products.size(); ++index) {
        exactLargest = std::max<Rational>(exactLargest, abs(analysis.entry(Series::Product, index)));
    }
    plot.exponent = exponentFor(exactLargest);
    const Rational unit = powerOfTen(plot.exponent);
    for (std::size_t index = 0; index < products.size(); ++index) {
        products[index] = Rational(analysis.entry(Series::Product, index) / unit).get_d();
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

QString PlotData::number(const Rational& value) const {
    return toQt(notation.number(value));
}

std::shared_ptr<const PlotData> preparePlot(std::shared_ptr<const vectors::Analysis> analysis, bool fractions) {
    auto plot = std::make_shared<PlotData>();
    plot->analysis = std::move(analysis);
    plot->notation = {.fractions = fractions, .mostDigits = 12};
    if (plot->analysis->size() == 2 || plot->analysis->size() == 3) {
        prepareArrows(*plot);
    } else {
        prepareColumns(*plot);
    }
    return plot;
}

Rational powerOfTen(int exponent) {
    mpz_class power;
    mpz_ui_pow_ui(power.get_mpz_t(), 10, static_cast<unsigned long>(std::abs(exponent)));
    return exponent < 0 ? Rational(1, power) : Rational(power);
}

} // namespace reckoner::models
