#include "exports/Figures.h"

#include "formats/Language.h"
#include "storage/GlazeLibrary.h"

#include <QRegularExpression>

namespace pottery
{
namespace
{

constexpr std::array<std::pair<const char*, const char*>, 5> countedSteps{
    {{"knead", QT_TRANSLATE_NOOP("Keepsake", "Kneaded clay")},
     {"shape", QT_TRANSLATE_NOOP("Keepsake", "Shaped a pot")},
     {"glaze", QT_TRANSLATE_NOOP("Keepsake", "Glazed it")},
     {"fire", QT_TRANSLATE_NOOP("Keepsake", "Fired it")},
     {"keep", QT_TRANSLATE_NOOP("Keepsake", "Kept it")}}};

int countIn(const Counts::Totals& totals, const QString& item)
{
    const auto found = std::ranges::find(totals, item, &Counts::Totals::value_type::first);
    return found == totals.end() ? 0 : found->second;
}

QList<Figures::Day> daysOf(const QList<Counts::Row>& rows, QDate first, QDate last)
{
    QList<Figures::Day> days;
    for (QDate day = first; day <= last; day = day.addDays(1))
        days.append({day, 0, QList<int>(countedSteps.size())});
    for (const Counts::Row& row : rows) {
        Figures::Day& day = days[std::clamp<qint64>(first.daysTo(row.day), 0, days.size() - 1)];
        day.visits += row.event.first == "visits" ? row.count : 0;
        for (int step = 0; step < day.reached.size(); ++step)
            day.reached[step] += row.event == Counts::Event("reached", countedSteps.at(step).first) ? row.count : 0;
    }
    return days;
}

Counts::Totals spansIn(const Counts::Totals& spent, const QLocale& locale)
{
    Counts::Totals spans;
    int from = 0;
    for (const int to : {1, 2, 3, 5, 10}) {
        spans.append(
            {locale.toString(from) + "–" + locale.toString(to), countIn(spent, QString("%1 to %2").arg(from).arg(to))});
        from = to;
    }
    return spans << std::pair(locale.toString(from) + '+', countIn(spent, "10 or more"));
}

} // namespace

QString periodName(QDate first, QDate last, const QLocale& locale)
{
    if (first.dayOfYear() == 1 && last == first.addYears(1).addDays(-1))
        return locale.toString(first, "yyyy");
    // Qt has no pattern for a month of a year, so it is made from that of a whole date.
    const QString full = locale.dateFormat(QLocale::LongFormat);
    if (first.day() == 1 && last == first.addMonths(1).addDays(-1)) {
        return full.startsWith('y') ? locale.toString(first, full.left(full.indexOf('d'))).trimmed()
                                    : locale.standaloneMonthName(first.month()) + locale.toString(first, " yyyy");
    }
    const QString form = QString(full).remove(QRegularExpression("dddd[,،]?")).trimmed();
    return first == last ? locale.toString(first, form)
                         : locale.toString(first, form) + " – " + locale.toString(last, form);
}

Figures figuresOf(Counts& counts, QDate first, QDate last, const QString& kiosk, const Museum& museum,
                  const QString& language)
{
    if (!first.isValid() || last < first || first.daysTo(last) >= Figures::mostDays)
        throw FileError(Message::translate(
            "Figures", "The last day must not be before the first, or more than 100 years after it."));
    const Phrasebook say(museum.folder, language);
    const QString visits = say(QT_TRANSLATE_NOOP("Keepsake", "Visits"));
    const auto totalsOf = [&](const QString& measure) { return counts.byItem(measure, first, last, kiosk); };
    Figures figures{
        .language = say.language(),
        .title = say(QT_TRANSLATE_NOOP("Keepsake", "Visits to the pottery exhibit")),
        .first = first,
        .last = last,
        .period = periodName(first, last, say.locale()),
        .whose = say(QT_TRANSLATE_NOOP("Keepsake", "All kiosks")),
        .note = say(QT_TRANSLATE_NOOP(
            "Keepsake",
            "A visit is one turn at a kiosk, which several people may share. Nothing is stored about any visitor.")),
        .totals = {say(QT_TRANSLATE_NOOP("Keepsake", "Totals"))},
        .steps = {say(QT_TRANSLATE_NOOP("Keepsake", "How far visitors got")), visits},
        .minutes = {say(QT_TRANSLATE_NOOP("Keepsake", "Minutes spent")), visits,
                    spansIn(totalsOf("minutes"), say.locale())},
        .languages = {say(QT_TRANSLATE_NOOP("Keepsake", "Languages")), visits},
        .glazes = {say(QT_TRANSLATE_NOOP("Keepsake", "Glazes")), say(QT_TRANSLATE_NOOP("Keepsake", "Pots fired"))},
        .kiosks = {say(QT_TRANSLATE_NOOP("Keepsake", "Kiosks")), visits},
        .days = daysOf(counts.rows(first, last, kiosk), first, last)};

    const Counts::Totals reached = totalsOf("reached");
    for (const auto& [step, name] : countedSteps)
        figures.steps.rows.append({say(name), countIn(reached, step)});
    for (const auto& [code, count] : totalsOf("language")) {
        const QString name = languageOf(code).name;
        figures.languages.rows.append({name.isEmpty() ? code : name, count});
    }
    const GlazeLibrary glazes(museum.folder.glazesPath());
    for (const auto& [id, count] : totalsOf("glaze")) {
        const Glaze* glaze = glazes.find(id);
        figures.glazes.rows.append({glaze != nullptr ? say(glaze->label.name) : id, count});
    }
    const Counts::Totals byKiosk = counts.visitsByKiosk(first, last);
    for (const Counts::Kiosk& each : counts.kiosks()) {
        if (each.id == kiosk)
            figures.whose = each.name;
        if (const int count = countIn(byKiosk, each.id); count > 0 && kiosk.isEmpty())
            figures.kiosks.rows.append({each.name, count});
    }
    figures.totals.rows = {{visits, countIn(totalsOf("visits"), "all")},
                           {figures.glazes.unit, countIn(reached, "fire")},
                           {say(QT_TRANSLATE_NOOP("Keepsake", "Pots kept")), countIn(reached, "keep")},
                           {say(QT_TRANSLATE_NOOP("Keepsake", "Days with visits")),
                            static_cast<int>(std::ranges::count_if(figures.days, &Figures::Day::visits))}};
    return figures;
}

} // namespace pottery
