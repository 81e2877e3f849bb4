#include "scene/ShaderWarmup.h"

namespace pottery
{

void ShaderWarmup::begin(QObject* scene)
{
    m_waiting = {nullptr}; // the first frame is not kept waiting
    for (QObject* object : scene->findChildren<QObject*>()) {
        if (object->inherits("QQuick3DMaterial"))
            m_waiting.append(object);
    }
}

bool ShaderWarmup::advance()
{
    QObject* next = m_waiting.isEmpty() ? nullptr : m_waiting.takeFirst().data();
    if (std::exchange(m_material, next) != next)
        emit materialChanged();
    return next != nullptr || !m_waiting.isEmpty();
}

} // namespace pottery
