#pragma once

#include <QStringList>

#include <functional>

namespace pottery
{

struct CsvRow {
    /// The line of the file on which the row ends, counted from 1.
    int line = 0;
    /// Without surrounding space, and without the empty cells at the row's end.
    QStringList cells;
};

/// Calls `take` with each row that is not empty, until it returns false.
void readCsv(const QString& text, char separator, const std::function<bool(const CsvRow&)>& take);

/// One line for a spreadsheet, in which no cell can be taken for a formula.
QString csvLine(const QStringList& cells, char separator);

} // namespace pottery
