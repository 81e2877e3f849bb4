#include "staff/Health.h"

#include <QStorageInfo>

namespace pottery
{

Health::Health(QObject* parent) : QObject(parent)
{
    m_sinceStart.start();
}

double Health::freeGigabytes() const
{
    return static_cast<double>(std::max<qint64>(0, QStorageInfo(m_folder).bytesAvailable())) / 1e9;
}

} // namespace pottery
