#include "formats/Csv.h"

#include <QScopeGuard>
#include <csv.h>

namespace pottery
{
namespace
{

struct Progress {
    CsvRow row;
    bool isWhole = false;
};

void endCell(void* bytes, size_t size, void* progress)
{
    const QString cell = QString::fromUtf8(static_cast<const char*>(bytes), static_cast<qsizetype>(size));
    static_cast<Progress*>(progress)->row.cells.append(cell.trimmed());
}

void endRow(int /*terminator*/, void* progress)
{
    static_cast<Progress*>(progress)->isWhole = true;
}

} // namespace

void readCsv(const QString& text, char separator, const std::function<bool(const CsvRow&)>& take)
{
    csv_parser parser{};
    csv_init(&parser, 0);
    const auto cleanUp = qScopeGuard([&] { csv_free(&parser); });
    csv_set_delim(&parser, separator);
    csv_set_space_func(&parser, [](unsigned char c) { return c == ' ' ? 1 : 0; });
    csv_set_blk_size(&parser, 1 << 16); // the default would grow one huge cell in quadratic time

    // Feeding one line at a time gives each row its line number, and lets `take` throw outside of C code.
    const QByteArray bytes = text.toUtf8().replace("\r\n", "\n").replace('\r', '\n') + '\n';
    Progress progress;
    for (qsizetype start = 0; start < bytes.size();) {
        const qsizetype end = bytes.indexOf('\n', start) + 1;
        ++progress.row.line;
        csv_parse(&parser, bytes.constData() + start, end - start, endCell, endRow, &progress);
        start = end;
        if (start == bytes.size())
            csv_fini(&parser, endCell, endRow, &progress);
        if (!std::exchange(progress.isWhole, false))
            continue;
        QStringList& cells = progress.row.cells;
        while (!cells.isEmpty() && cells.last().isEmpty())
            cells.removeLast();
        if (!cells.isEmpty() && !take(progress.row))
            return;
        cells.clear();
    }
}

QString csvLine(const QStringList& cells, char separator)
{
    QStringList written;
    for (const QString& cell : cells) {
        QString text = cell.simplified();
        if (!text.isEmpty() && QStringView(u"=+-@").contains(text.front()))
            text.prepend('\'');
        const bool needsQuotes = text.contains(',') || text.contains(';') || text.contains('"');
        written.append(needsQuotes ? '"' + text.replace('"', "\"\"") + '"' : text);
    }
    return written.join(separator) + "\r\n";
}

} // namespace pottery
