#include "exports/Figures.h"
#include "exports/Printout.h"

namespace pottery
{
namespace
{

constexpr QRgb barColour = 0xb07a3c;
constexpr QRgb ruleColour = 0xd9d0c2;

class FiguresPage
{
public:
    FiguresPage(const Figures& figures, const Museum& museum)
        : m_figures(figures), m_say(museum.folder, figures.language), m_locale(figures.language),
          m_page(figures.title, museum, figures.language)
    {
    }

    QByteArray drawn()
    {
        m_page.heading(m_figures.period + "  ·  " + m_figures.whose);
        totals(Printout::headingHeight);
        columns(720);
        bars(m_figures.steps, 0, 1390);
        bars(m_figures.minutes, 1, 1390);
        bars(m_figures.languages, 0, 1980);
        bars(m_figures.glazes, 1, 1980);
        m_page.text({0, Printout::height - 90, Printout::width, 90}, m_figures.note,
                    {&Language::sans, 28, inks::pale, atStart});
        return m_page.finish();
    }

private:
    void totals(int top)
    {
        constexpr int width = 426;
        for (int x = 0; const auto& [name, count] : m_figures.totals.rows) {
            m_page.fill(QRect(x, top, width, 270), inks::paper);
            m_page.text({x + 16, top + 20, width - 32, 150}, m_locale.toString(count), {&Language::serif, 104});
            m_page.text({x + 16, top + 160, width - 32, 90}, name, {&Language::sans, 34, inks::pale});
            x += (Printout::width - width) / 3;
        }
    }

    /// One for each day, or over a longer time for each month or year.
    void columns(int top)
    {
        constexpr int height = 420;
        const qsizetype days = m_figures.days.size();
        const char* unit = days <= 62 ? "yyyyMMdd" : days <= 1900 ? "yyyyMM" : "yyyy";
        QMap<QString, std::pair<QDate, int>> sums;
        for (const Figures::Day& day : m_figures.days)
            sums[day.date.toString(unit)] = {day.date, sums.value(day.date.toString(unit)).second + day.visits};
        int most = 1;
        for (const auto& sum : sums)
            most = std::max(most, sum.second);
        m_page.text({0, top, Printout::width, 80}, m_figures.totals.rows[0].first,
                    {&Language::serif, 50, inks::dark, atStart});
        const int foot = top + 130 + height;
        const int count = static_cast<int>(sums.size());
        const double pitch = 1.0 * Printout::width / count;
        const int every = 1 + count / (days <= 62 ? 32 : 13);
        for (int i = 0; const auto& [date, visits] : sums) {
            const double tall = 1.0 * height * visits / most;
            const double thick = std::min(0.72 * pitch, 200.0);
            const int middle = static_cast<int>((i + 0.5) * pitch);
            const int room = static_cast<int>(every * pitch);
            m_page.fill({middle - thick / 2, foot - tall, thick, tall}, barColour);
            if (visits > 0 && (count <= 31 || visits == most))
                m_page.text({middle - 60, foot - static_cast<int>(tall) - 44, 120, 44}, m_locale.toString(visits),
                            {&Language::sans, 22, inks::pale});
            if (i++ % every == 0)
                m_page.text({middle - room / 2, foot + 6, room, 50},
                            m_locale.toString(date, days <= 62     ? "d"
                                                    : days <= 366  ? "MMM"
                                                    : days <= 1900 ? "M/yy"
                                                                   : "yyyy"),
                            {&Language::sans, 24, inks::pale});
        }
        m_page.fill(QRect(0, foot, Printout::width, 3), ruleColour);
    }

    void bars(Figures::Table table, int column, int top)
    {
        constexpr int width = 850;
        constexpr int mostRows = 7;
        const int x = column * (Printout::width - width);
        while (table.rows.size() > mostRows) {
            const int rest = table.rows.takeLast().second;
            table.rows.last() = {m_say(QT_TRANSLATE_NOOP("Keepsake", "Others")), table.rows.last().second + rest};
        }
        int most = 1;
        for (const auto& row : table.rows)
            most = std::max(most, row.second);
        m_page.text({x, top, width, 80}, table.title, {&Language::serif, 46, inks::dark, atStart});
        m_page.fill(QRect(x, top + 84, width, 3), ruleColour);
        for (int y = top + 100; const auto& [name, count] : table.rows) {
            m_page.text({x, y, 380, 66}, name, {&Language::sans, 30, inks::dark, atStart});
            m_page.fill({x + 390.0, y + 18.0, 310.0 * count / most, 30}, barColour);
            m_page.text({x + 705, y, width - 705, 66}, m_locale.toString(count),
                        {&Language::sans, 30, inks::dark, atEnd});
            y += 68;
        }
    }

    const Figures& m_figures;
    Phrasebook m_say;
    QLocale m_locale;
    Printout m_page;
};

} // namespace

QByteArray figuresPdf(const Figures& figures, const Museum& museum)
{
    return FiguresPage(figures, museum).drawn();
}

} // namespace pottery
