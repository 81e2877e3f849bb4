#include "formats/OutlineFile.h"

#include "formats/Csv.h"
#include "formats/PotFile.h"

#include "formats/DrawnRim.h"
#include <QMap>
#include <QRegularExpression>

namespace pottery
{
namespace
{

struct OutlineFile {
    DECLARE_MESSAGES(OutlineFile)
};

[[noreturn]] void refuse(int line, const Message& cause)
{
    throw FileError(OutlineFile::tr("line %1: %2").arg(QString::number(line), cause));
}

struct Column {
    qsizetype index = 0;
    /// Millimetres to the column's unit, if the header names one.
    std::optional<double> unit;
};

struct Header {
    CsvRow row;
    char separator = ',';
    std::vector<Column> heights;
    std::vector<Column> radii;
    std::vector<Column> diameters;
};

/// The columns headed by `name`, alone or with a unit: "Height (cm)", "outer_radius_mm", "diameter in mm".
std::vector<Column> columnsNamed(const QString& name, const QStringList& cells)
{
    static const QRegularExpression pattern(
        R"(^[\W_]*(?:outer[\W_]*)?(height|radius|diameter)[\W_]*(?:in[\W_]+)?(mm|cm|m|in|inch|inches)?[\W_]*$)",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    static const QMap<QString, double> units{{"mm", 1},    {"cm", 10},     {"m", 1000},
                                             {"in", 25.4}, {"inch", 25.4}, {"inches", 25.4}};
    constexpr int longestName = 60;
    std::vector<Column> columns;
    for (qsizetype i = 0; i < cells.size(); ++i) {
        if (cells[i].size() > longestName || !cells[i].contains(name, Qt::CaseInsensitive))
            continue;
        if (const QRegularExpressionMatch match = pattern.match(cells[i]); match.hasMatch()) {
            const QString unit = match.captured(2).toLower();
            columns.push_back({i, unit.isEmpty() ? std::nullopt : std::optional(units[unit])});
        }
    }
    return columns;
}

Header findHeader(const QString& text)
{
    constexpr int mostRowsAbove = 100;
    for (const char separator : {',', ';', '\t', '|'}) {
        std::optional<Header> found;
        int rows = 0;
        readCsv(text, separator, [&](const CsvRow& row) {
            Header header{row, separator, columnsNamed("height", row.cells), columnsNamed("radius", row.cells),
                          columnsNamed("diameter", row.cells)};
            if (!header.heights.empty() && (!header.radii.empty() || !header.diameters.empty()))
                found = std::move(header);
            return !found && ++rows <= mostRowsAbove;
        });
        if (found)
            return *found;
    }
    throw FileError(
        OutlineFile::tr("has no header with the columns height and radius (or diameter), in mm, cm, m or in"));
}

/// Reads lengths with a decimal point or a decimal comma. A file with both is ambiguous: one may group thousands.
class LengthReader
{
public:
    double read(const CsvRow& row, const Column& column, const QString& heading)
    {
        const QString cell = row.cells.value(column.index);
        if (cell.isEmpty())
            refuse(row.line, OutlineFile::tr("the cell under \"%1\" is empty").arg(heading));
        bool isNumber = false;
        const double value = QString(cell).replace(',', '.').toDouble(&isNumber);
        if (!isNumber || !std::isfinite(value))
            refuse(row.line, OutlineFile::tr("\"%1\" under \"%2\" is not a number").arg(excerpt(cell), heading));
        m_sawPoint = m_sawPoint || cell.contains('.');
        m_sawComma = m_sawComma || cell.contains(',');
        if (m_sawPoint && m_sawComma)
            refuse(row.line, OutlineFile::tr("\"%1\" has another decimal mark than the numbers before it").arg(cell));
        if (value < 0 || value > 1e9)
            refuse(row.line,
                   OutlineFile::tr("\"%1\" under \"%2\" is not a possible length").arg(excerpt(cell), heading));
        return value * column.unit.value_or(1);
    }

private:
    bool m_sawPoint = false;
    bool m_sawComma = false;
};

bool startsWithDigit(const QString& cell)
{
    return !cell.isEmpty() && cell.front().isDigit();
}

struct Row {
    int line = 0;
    Point point;
};

std::vector<Row> readRows(const QString& text, const Header& header)
{
    const bool isDiameter = header.radii.empty();
    const std::vector<Column>& widths = isDiameter ? header.diameters : header.radii;
    if (header.heights.size() > 1 || widths.size() > 1)
        refuse(header.row.line, OutlineFile::tr("two columns have the same name"));
    const Column& height = header.heights.front();
    const Column& width = widths.front();
    if (height.unit.has_value() != width.unit.has_value() && height.unit.value_or(1) != width.unit.value_or(1))
        refuse(header.row.line, OutlineFile::tr("only one column names its unit; name it in both"));

    const QStringList& headings = header.row.cells;
    LengthReader lengths;
    std::vector<Row> rows;
    readCsv(text, header.separator, [&](const CsvRow& row) {
        const bool isBlank = row.cells.value(height.index).isEmpty() && row.cells.value(width.index).isEmpty();
        if (row.line <= header.row.line || isBlank)
            return true;
        if (rows.size() == mostOutlineRows)
            throw FileError(OutlineFile::tr("has more than the limit of %1 rows").arg(mostOutlineRows));
        if (header.separator == ',' && startsWithDigit(row.cells.value(headings.size())))
            refuse(row.line, OutlineFile::tr("there are more numbers than columns; with decimal commas, separate the "
                                             "columns by semicolons"));
        const double up = lengths.read(row, height, headings[height.index]);
        const double out = lengths.read(row, width, headings[width.index]);
        rows.push_back({row.line, {.radius = isDiameter ? out / 2 : out, .height = up}});
        return true;
    });
    return rows;
}

/// Drops the points of a very finely traced outline that add nothing but weight.
Outline thinned(Outline outline)
{
    constexpr size_t enough = 600;
    if (outline.size() <= enough)
        return outline;
    double total = 0;
    for (size_t i = 1; i < outline.size(); ++i)
        total += length(outline[i] - outline[i - 1]);
    Outline kept{outline.front()};
    for (size_t i = 1; i + 1 < outline.size(); ++i) {
        if (length(outline[i] - kept.back()) >= total / enough)
            kept.push_back(outline[i]);
    }
    kept.push_back(outline.back());
    return kept;
}

} // namespace

Outline outlineFromCsv(const QString& text)
{
    std::vector<Row> rows = readRows(text, findHeader(text));
    if (rows.empty() || rows.front().point.height == rows.back().point.height)
        throw FileError(OutlineFile::tr("needs rows from foot to rim, at two heights or more"));
    if (rows.back().point.height < rows.front().point.height)
        std::ranges::reverse(rows);
    const auto turn = std::ranges::is_sorted_until(rows, {}, [](const Row& row) { return row.point.height; });

    const double bottom = rows.front().point.height;
    const double leastRise = 1e-6 * (rows.back().point.height - bottom);
    Outline outline;
    for (const Row& row : std::span(rows.begin(), turn)) {
        Point point{row.point.radius, row.point.height - bottom};
        if (point.height == 0)
            outline.clear(); // of several rows along the base, the last is the foot's edge
        else if (point == outline.back())
            continue;
        else
            point.height = std::max(point.height, outline.back().height + leastRise); // a level shoulder
        outline.push_back(point);
    }
    if (turn == rows.end())
        return thinned(std::move(outline));

    std::vector<Point> rest;
    for (const Row& row : std::span(turn, rows.end()))
        rest.push_back({row.point.radius, row.point.height - bottom});
    std::optional<Outline> full = outline.size() > 1 ? withTurnedRim(outline, rest) : std::nullopt;
    if (!full)
        refuse(std::max(turn->line, (turn - 1)->line),
               OutlineFile::tr("the height turns back; list the outer wall alone, in order"));
    return thinned(std::move(*full));
}

Outline readOutline(const QString& path)
{
    return naming(path, [&] { return outlineFromCsv(readText(path, mostOutlineMegabytes)); });
}

Outline potOutline(Outline drawn, std::optional<double> height)
{
    if (height) {
        const double before = heightOf(drawn);
        const double factor = *height / before;
        for (Point& point : drawn)
            point = {point.radius * factor, point.height == before ? *height : point.height * factor};
    }
    if (const double top = heightOf(drawn); !(top >= potLimits::leastHeight && top <= potLimits::mostHeight)) {
        throw FileError(
            OutlineFile::tr("the outline is %1 mm high, and a pot must be from %2 to %3 mm; give it a height")
                .arg(top)
                .arg(potLimits::leastHeight)
                .arg(potLimits::mostHeight));
    }
    if (const double widest = widestRadius(drawn); !(widest <= potLimits::mostRadius))
        throw FileError(
            OutlineFile::tr("the radius reaches %1 mm, past the limit of %2").arg(widest).arg(potLimits::mostRadius));
    for (Point& point : std::span(drawn).first(bodyOf(drawn).size()))
        point.radius = std::max(point.radius, potLimits::leastRadius); // a round bottom starts on the axis
    return layered(drawn, ClaySettings{}.layerCount);
}

} // namespace pottery
