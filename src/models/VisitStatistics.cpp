#include "models/VisitStatistics.h"

namespace pottery
{
namespace
{

QString spanOf(qint64 seconds)
{
    int from = 0;
    for (const int to : {1, 2, 3, 5, 10}) {
        if (seconds < 60 * to)
            return QString("%1 to %2").arg(from).arg(to); // Excel would take "1-2" for a date
        from = to;
    }
    return "10 or more";
}

} // namespace

VisitStatistics::VisitStatistics(DataFolder folder, Problems& problems)
    : m_folder(std::move(folder)), m_problems(problems)
{
    attempt([](Counts&) {});
}

void VisitStatistics::reach(const QString& step)
{
    if (m_reached.isEmpty())
        m_sinceStart.start();
    m_reached.insert(step);
}

void VisitStatistics::finish(const QString& language, const QString& glaze, int quietSeconds)
{
    if (m_reached.isEmpty())
        return;
    QList<Counts::Event> events{
        {"visits", "all"}, {"language", language}, {"minutes", spanOf(m_sinceStart.elapsed() / 1000 - quietSeconds)}};
    for (const QString& step : std::exchange(m_reached, {}))
        events.append({"reached", step});
    if (!glaze.isEmpty())
        events.append({"glaze", glaze});
    attempt([&](Counts& counts) { counts.add(QDate::currentDate(), events); });
}

QStringList VisitStatistics::kiosks()
{
    QStringList ids;
    attempt([&](Counts& counts) {
        for (const Counts::Kiosk& kiosk : counts.kiosks())
            ids.append(kiosk.id);
    });
    return ids;
}

QString VisitStatistics::nameOf(const QString& kiosk)
{
    QString name;
    attempt([&](Counts& counts) {
        for (const Counts::Kiosk& each : counts.kiosks())
            name = each.id == kiosk ? each.name : name;
    });
    return name;
}

void VisitStatistics::sign(const Identity& identity)
{
    m_identity = identity;
    attempt([](Counts&) {});
}

void VisitStatistics::attempt(const std::function<void(Counts&)>& work)
{
    try {
        if (!m_counts)
            m_counts.emplace(m_folder.countsPath());
        if (!m_identity.id.isEmpty())
            m_counts->claim(m_identity.id, m_identity.name);
        work(*m_counts);
    } catch (const DeletedDatabase& error) {
        m_problems.report(Problem::Code::Counts, error.message());
        m_counts.reset();
        attempt(work);
    } catch (const DamagedDatabase& error) {
        m_problems.report(Problem::Code::Counts, error.message());
        m_counts.reset();
        if (!m_folder.setAside(m_folder.countsPath()).isEmpty())
            Database::remove(m_folder.countsPath());
    } catch (const FileError& error) {
        m_problems.report(Problem::Code::Counts, error.message());
    }
}

} // namespace pottery
