#include "staff/Health.h"

namespace pottery
{

Health::Health(QObject* parent) : QObject(parent)
{
    m_sinceStart.start();
}

void Health::review()
{
    if (m_problems)
        m_problems->status().measure(DataFolder(m_folder));
    emit changed();
}

} // namespace pottery
