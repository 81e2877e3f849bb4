#include "exports/Figures.h"

#include <QTemporaryDir>
#include <xlsxwriter.h>

namespace pottery
{
namespace
{

/// Every word is written as text, so none can become a formula.
class FiguresBook
{
public:
    FiguresBook(const Figures& figures, const QString& path)
        : m_figures(figures), m_book(workbook_new(QFile::encodeName(path).constData())),
          m_bold(workbook_add_format(m_book)), m_heading(workbook_add_format(m_book)),
          m_date(workbook_add_format(m_book))
    {
        constexpr int readersOwnDate = 14;
        format_set_bold(m_bold);
        format_set_bold(m_heading);
        format_set_text_wrap(m_heading);
        format_set_bg_color(m_heading, 0xf4ede0);
        format_set_num_format_index(m_date, readersOwnDate);
        format_set_align(m_date, LXW_ALIGN_LEFT);
    }

    lxw_error write(const Museum& museum)
    {
        const Phrasebook say(museum.folder, m_figures.language);
        const QString total = say(QT_TRANSLATE_NOOP("Keepsake", "Total"));
        beginSheet(m_figures.totals.title);
        for (const QString& line : {m_figures.title, museum.name, m_figures.period, m_figures.whose}) {
            if (!line.isEmpty())
                text(m_row++, 0, line, m_bold);
        }
        table(m_figures.totals);
        table(m_figures.steps);
        for (const Figures::Table* each : {&m_figures.minutes, &m_figures.languages, &m_figures.glazes})
            table(*each, total);
        if (m_figures.kiosks.rows.size() > 1)
            table(m_figures.kiosks);
        text(m_row + 1, 0, m_figures.note);
        beginSheet(say(QT_TRANSLATE_NOOP("Keepsake", "By day")));
        days(say(QT_TRANSLATE_NOOP("Keepsake", "Date")), total);
        return workbook_close(m_book);
    }

private:
    void beginSheet(const QString& name)
    {
        const QByteArray bytes = name.toUtf8();
        const bool isFit = workbook_validate_sheet_name(m_book, bytes.constData()) == LXW_NO_ERROR;
        m_sheet = workbook_add_worksheet(m_book, isFit ? bytes.constData() : nullptr);
        worksheet_set_column(m_sheet, 0, 0, 36, nullptr);
        worksheet_set_column(m_sheet, 1, 6, 17, nullptr);
        if (QLocale(m_figures.language).textDirection() == Qt::RightToLeft)
            worksheet_right_to_left(m_sheet);
        m_row = 0;
    }

    void text(lxw_row_t row, lxw_col_t column, const QString& words, lxw_format* format = nullptr)
    {
        worksheet_write_string(m_sheet, row, column, words.toUtf8().constData(), format);
    }

    /// Of the `rows` above. It has its value too, for programs that work nothing out.
    void sum(lxw_col_t column, qsizetype rows, double value)
    {
        const QString formula = QString("=SUM(%1%2:%1%3)").arg(QChar('A' + column)).arg(m_row - rows + 1).arg(m_row);
        worksheet_write_formula_num(m_sheet, m_row, column, formula.toLatin1().constData(), m_bold, value);
    }

    void table(const Figures::Table& given, const QString& total = {})
    {
        if (given.rows.isEmpty())
            return;
        text(++m_row, 0, given.title, m_heading);
        text(m_row++, 1, given.unit, m_heading);
        double all = 0;
        for (const auto& [name, count] : given.rows) {
            text(m_row, 0, name);
            worksheet_write_number(m_sheet, m_row++, 1, count, nullptr);
            all += count;
        }
        if (total.isEmpty())
            return;
        sum(1, given.rows.size(), all);
        text(m_row++, 0, total, m_bold);
    }

    void days(const QString& date, const QString& total)
    {
        const Counts::Totals columns = m_figures.totals.rows.first(1) + m_figures.steps.rows;
        text(0, 0, date, m_heading);
        worksheet_freeze_panes(m_sheet, ++m_row, 0);
        for (const Figures::Day& day : m_figures.days) {
            lxw_datetime when{day.date.year(), day.date.month(), day.date.day(), 0, 0, 0};
            worksheet_write_datetime(m_sheet, m_row, 0, &when, m_date);
            for (lxw_col_t column = 1; const int count : QList<int>{day.visits} + day.reached)
                worksheet_write_number(m_sheet, m_row, column++, count, nullptr);
            ++m_row;
        }
        text(m_row, 0, total, m_bold);
        for (lxw_col_t column = 1; const auto& [name, count] : columns) {
            text(0, column, name, m_heading);
            sum(column++, m_figures.days.size(), count);
        }
    }

    const Figures& m_figures;
    lxw_workbook* m_book;
    lxw_format* m_bold;
    lxw_format* m_heading;
    lxw_format* m_date;
    lxw_worksheet* m_sheet = nullptr;
    lxw_row_t m_row = 0;
};

} // namespace

QByteArray figuresWorkbook(const Figures& figures, const Museum& museum)
{
    const QTemporaryDir folder; // the library writes only to a file
    if (!folder.isValid())
        throw FileError(QDir::tempPath() + ": " +
                        Message::translate("Files", "cannot be written (%1)").arg(folder.errorString()));
    const QString path = folder.filePath("figures.xlsx");
    if (const lxw_error error = FiguresBook(figures, path).write(museum); error != LXW_NO_ERROR)
        throw FileError(path + ": " + Message::translate("Files", "cannot be written (%1)").arg(lxw_strerror(error)));
    return readBytes(path, 64);
}

} // namespace pottery
