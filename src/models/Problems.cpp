#include "models/Problems.h"

#include <QDebug>

namespace pottery
{

void Problems::report(const QString& problem)
{
    constexpr int mostKept = 200;
    if (!m_recent.removeOne(problem))
        qWarning().noquote() << problem;
    m_recent.prepend(problem);
    if (m_recent.size() > mostKept)
        m_recent.removeLast();
    emit changed();
}

void Problems::reportAll(const QStringList& problems)
{
    for (const QString& problem : problems)
        report(problem);
}

} // namespace pottery
