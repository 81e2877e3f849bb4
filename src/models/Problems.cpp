#include "models/Problems.h"

#include <QDebug>
#include <QLocale>

namespace pottery
{

void Problems::report(Problem::Code code, const Message& message)
{
    constexpr int mostKept = 200;
    if (m_status.problems.removeIf([&](const Problem& known) { return known.message == message; }) == 0)
        qWarning().noquote() << message.text();
    m_status.add(code, message);
    if (count() > mostKept)
        m_status.problems.removeFirst();
    emit changed();
}

void Problems::report(Problem::Code code, const Messages& messages)
{
    for (const Message& message : messages)
        report(code, message);
}

QStringList Problems::lines(const QString& language) const
{
    QStringList lines;
    for (const Problem& problem : m_status.problems) {
        lines.prepend(problem.message.text() + " · " +
                      QLocale(language).toString(problem.time.toLocalTime(), QLocale::ShortFormat));
    }
    return lines;
}

QList<bool> Problems::areWarnings() const
{
    QList<bool> flags;
    for (const Problem& problem : m_status.problems)
        flags.prepend(problem.severity == Problem::Severity::Warning);
    return flags;
}

} // namespace pottery
