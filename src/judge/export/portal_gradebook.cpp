#include "judge/export/portal_gradebook.h"

#include "engines/common/markup.h"
#include "engines/common/text.h"
#include "judge/export/gradebook_csv.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <unicode/bytestream.h>
#include <unicode/normalizer2.h>

#include <algorithm>
#include <array>

namespace reckoner::judge {
namespace {

constexpr std::size_t kMostRowsAboveHeader = 10;
/// Names, numbers and addresses come first in every export, in any language.
constexpr std::size_t kIdentityColumns = 7;

/// In small letters of any script, with accents joined to their letters, which a Mac's file names keep apart.
std::string foldedName(std::string_view name) {
    UErrorCode status = U_ZERO_ERROR;
    std::string folded;
    icu::StringByteSink<std::string> sink(&folded);
    if (const icu::Normalizer2* normalizer = icu::Normalizer2::getNFKCCasefoldInstance(status)) {
        normalizer->normalizeUTF8(0, name, sink, nullptr, status);
    }
    return folded;
}

/// The letters and digits of a name, sorted by word, so that `Smith, Ann` is `Ann Smith`.
std::string wordsKey(std::string_view name) {
    std::string plain = replaceAll(replaceAll(foldedName(name), "'", ""), "’", "");
    std::ranges::replace_if(
        plain, [](char c) { return static_cast<unsigned char>(c) < 0x80 && !isLetter(c) && !isDigit(c); }, ' ');
    auto parts = words(plain);
    std::ranges::sort(parts);
    return fmt::format("{}", fmt::join(parts, " "));
}

/// `smithann`, as Canvas writes `Smith, Ann` in a file's name.
std::string runTogether(std::string_view name) {
    std::string plain = replaceAll(foldedName(name), "’", "");
    std::erase_if(plain, [](char c) { return static_cast<unsigned char>(c) < 0x80 && !isLetter(c) && !isDigit(c); });
    return plain;
}

/// `Week 4` for `Week 4 (1234)` and `Assignment: Week 4 (Real)`.
std::array<std::string_view, 2> titlesIn(std::string_view heading) {
    heading = heading.ends_with(')') ? heading.substr(0, heading.rfind('(')) : heading;
    return {heading, heading.substr(heading.find(':') + 1)};
}

std::string_view lastNumberIn(std::string_view text) {
    return text.substr(text.find_last_not_of("0123456789") + 1);
}

/// Moodle's word for a participant, in any language, and then their number.
bool isParticipant(std::string_view text) {
    const std::size_t digits = lastNumberIn(text).size();
    return digits > 0 && digits < text.size() && std::ranges::none_of(text.substr(0, text.size() - digits), isDigit);
}

std::optional<double> numberInCell(const std::string& cell) {
    const std::string text = replaceAll(cell, ",", cell.find('.') == std::string::npos ? "." : "");
    double value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    return error == std::errc() && end == text.data() + text.size() && value > 0 && value <= kMostPoints * 100
               ? std::optional(value)
               : std::nullopt;
}

void warnAbout(FilledGradebook& result, const std::vector<std::string>& names, std::string_view what) {
    if (!names.empty()) {
        result.warnings.push_back(fmt::format("{}: {}.", what, listed(names)));
    }
}

} // namespace

Result<PortalGradebook> PortalGradebook::read(std::string_view text) {
    auto sheet = CsvSheet::parse(text);
    if (!sheet) {
        return fail(sheet.error());
    }
    for (std::size_t row = 0; row < std::min(sheet->rowCount(), kMostRowsAboveHeader); ++row) {
        const std::string first = lowercase(sheet->cell(row, 0));
        if (sheet->cell(row, 1).empty() || sheet->cell(row, 2).empty()) {
            continue;
        }
        const bool isCanvas = (first == "student" && lowercase(sheet->cell(row, 1)) == "id") ||
                              (first == "lastname" && lowercase(sheet->cell(row, 2)) == "id");
        const bool isWorksheet =
            first == "identifier" || (row + 1 < sheet->rowCount() && isParticipant(sheet->cell(row + 1, 0)));
        return PortalGradebook(std::move(*sheet), row,
                               isCanvas ? Kind::Canvas : (isWorksheet ? Kind::MoodleWorksheet : Kind::MoodleGrades));
    }
    return fail("it has no row of headings, as Canvas's and Moodle's CSV exports have");
}

std::vector<std::string> PortalGradebook::gradeColumns() const {
    if (kind_ == Kind::MoodleWorksheet && findColumn("Grade")) {
        return {"Grade"};
    }
    std::vector<std::string> headings;
    for (std::size_t column = 2; column < sheet_.width(header_); ++column) {
        const std::string heading = sheet_.cell(header_, column);
        const bool isClosed = heading.ends_with(')');
        const bool isItem = kind_ == Kind::Canvas
                                ? isClosed && !lastNumberIn(heading.substr(0, heading.size() - 1)).empty()
                                : heading.find(':') != std::string::npos ||
                                      (isClosed && !lowercase(heading).starts_with("course total"));
        const bool isDerived =
            heading.ends_with("(Feedback)") || heading.ends_with("(Percentage)") || heading.ends_with("(Letter)");
        if (kind_ == Kind::MoodleWorksheet || (isItem && !isDerived)) {
            headings.push_back(heading);
        }
    }
    return headings;
}

std::optional<std::string> PortalGradebook::columnFor(std::string_view title) const {
    std::vector<std::string> headings = gradeColumns();
    if (kind_ != Kind::MoodleWorksheet || headings.size() > 1) {
        std::erase_if(headings, [&](const std::string& heading) {
            return heading != title && std::ranges::none_of(titlesIn(heading), [&](std::string_view part) {
                       return runTogether(part) == runTogether(title);
                   });
        });
    }
    return headings.size() == 1 ? std::optional(headings.front()) : std::nullopt;
}

std::optional<std::size_t> PortalGradebook::findColumn(std::string_view heading) const {
    for (std::size_t column = 0; column < sheet_.width(header_); ++column) {
        if (lowercase(sheet_.cell(header_, column)) == lowercase(heading)) {
            return column;
        }
    }
    return std::nullopt;
}

std::optional<std::size_t> PortalGradebook::pointsPossibleRow() const {
    for (std::size_t row = header_ + 1; row < sheet_.rowCount() && kind_ == Kind::Canvas; ++row) {
        if (lowercase(sheet_.cell(row, 0)) == "points possible") {
            return row;
        }
    }
    return std::nullopt;
}

std::optional<double> PortalGradebook::maximumOf(std::size_t column) const {
    if (kind_ == Kind::MoodleWorksheet && header_ + 1 < sheet_.rowCount()) {
        return numberInCell(sheet_.cell(header_ + 1, findColumn("Maximum grade").value_or(column + 1)));
    }
    const auto row = pointsPossibleRow();
    return row ? numberInCell(sheet_.cell(*row, column)) : std::nullopt;
}

std::vector<std::set<std::size_t>> PortalGradebook::rowsOf(const Gradebook& book, std::size_t gradeColumn) const {
    const std::vector<std::string> grades =
        kind_ == Kind::MoodleWorksheet ? std::vector<std::string>() : gradeColumns();
    const std::size_t identityColumns = std::min(
        {kIdentityColumns, gradeColumn, grades.empty() ? gradeColumn : findColumn(grades.front()).value_or(0)});
    std::map<std::string, std::set<std::size_t>> byId;
    std::map<std::string, std::set<std::size_t>> byName;
    for (std::size_t row = header_ + 1; row < sheet_.rowCount(); ++row) {
        const std::string first = sheet_.cell(row, 0);
        const std::string second = sheet_.cell(row, 1);
        byId[kind_ == Kind::Canvas ? sheet_.cell(row, findColumn("ID").value_or(1)) : std::string(lastNumberIn(first))]
            .insert(row);
        std::vector<std::string> names{first + ' ' + second, second + ' ' + first};
        for (std::size_t column = 0; column < identityColumns; ++column) {
            const std::string cell = sheet_.cell(row, column);
            names.insert(names.end(), {cell, cell.substr(0, cell.find('@'))});
        }
        for (const std::string& name : names) {
            byName[wordsKey(name)].insert(row);
            byName[runTogether(name)].insert(row);
        }
    }
    byName.erase("");
    std::vector<std::set<std::size_t>> rows;
    for (std::size_t index = 0; index < book.size(); ++index) {
        const Student& student = book.student(index);
        // A namesake's number follows their name, and Moodle's grade export has no such numbers.
        const std::string name = replaceAll(student.name, fmt::format(" ({})", student.id), "");
        if (!student.id.empty() && kind_ != Kind::MoodleGrades) {
            rows.push_back(byId[student.id]);
        } else {
            rows.push_back(byName.contains(wordsKey(name)) ? byName[wordsKey(name)] : byName[runTogether(name)]);
        }
    }
    return rows;
}

std::size_t PortalGradebook::addColumn(CsvSheet& sheet, const std::string& heading, const std::string& outOf) const {
    const std::size_t column = sheet.width(header_);
    for (std::size_t row = header_; row < sheet.rowCount(); ++row) {
        if (sheet.width(row) > 1 && sheet.width(row) <= column) {
            sheet.set(row, column, row == header_ ? heading : "");
        }
    }
    if (const auto row = pointsPossibleRow()) {
        sheet.set(*row, column, outOf);
    }
    return column;
}

/// Where semicolons part the cells, a comma is the decimal mark.
std::string PortalGradebook::numberText(double points) const {
    return replaceAll(pointsText(toHundredths(points)), ".", sheet_.separator() == ';' ? "," : ".");
}

FilledGradebook PortalGradebook::fill(const Gradebook& book, const std::string& heading) const {
    FilledGradebook result;
    CsvSheet sheet = sheet_;
    const double full = book.assignment.fullMarks();
    const auto existing = findColumn(heading);
    const std::size_t column = existing ? *existing : addColumn(sheet, heading, numberText(full));
    const auto maximum = existing ? maximumOf(column) : std::nullopt;
    double scale = 1;
    if (maximum && full > 0 && *maximum != full && *maximum != full + book.assignment.extraCredit()) {
        scale = *maximum / full;
        result.warnings.push_back(
            fmt::format("The column is out of {} and the assignment out of {}, so the totals were scaled.",
                        pointsText(maximum), pointsText(full)));
    }
    const auto comments = kind_ == Kind::MoodleWorksheet ? findColumn("Feedback comments") : std::nullopt;
    const auto rows = rowsOf(book, column);
    std::map<std::set<std::size_t>, int> claims;
    for (const auto& found : rows) {
        ++claims[found];
    }
    std::vector<std::string> unknown;
    std::vector<std::string> unclear;
    std::vector<std::string> unjudged;
    std::vector<std::string> capped;
    for (std::size_t index = 0; index < book.size(); ++index) {
        const auto total = book.total(index);
        if (rows[index].size() != 1 || claims[rows[index]] > 1) {
            (rows[index].empty() ? unknown : unclear).push_back(book.shownName(index));
            continue;
        }
        if (!total) {
            unjudged.push_back(book.shownName(index));
            continue;
        }
        double points = toHundredths(*total * scale);
        if (kind_ == Kind::MoodleWorksheet && maximum && points > *maximum) {
            capped.push_back(book.shownName(index));
            points = *maximum;
        }
        sheet.set(*rows[index].begin(), column, numberText(points));
        if (const std::string comment = commentsFor(book, index); comments && !comment.empty()) {
            // Moodle reads this cell as HTML.
            sheet.set(*rows[index].begin(), *comments, replaceAll(escapeXml(comment), "\n", "<br>"));
        }
        ++result.filled;
    }
    warnAbout(result, unknown, "Not found in that gradebook");
    warnAbout(result, unclear, "Not filled in, since the name is not theirs alone");
    warnAbout(result, unjudged, "Not filled in, since a problem was not judged");
    warnAbout(result, capped, "Held to the maximum, above which Moodle takes no grade");
    result.csv = sheet.text();
    return result;
}

} // namespace reckoner::judge
