#include "staff/NumberSetting.h"

namespace pottery
{

void NumberSetting::componentComplete()
{
    m_settings = Settings::create(qmlEngine(this), nullptr);
    const auto follow = [this] {
        m_value = m_settings->values().value(m_key).toDouble();
        emit changed();
    };
    connect(m_settings, &Settings::changed, this, follow);
    follow();
}

double NumberSetting::next(int direction) const
{
    const SettingRule* rule = settingRule(m_key);
    if (rule == nullptr || m_settings == nullptr)
        return m_value;
    const double steps = direction * (std::floor(direction * m_value / rule->step + 1e-6) + 1);
    return std::clamp(std::round(steps * rule->step * 1000) / 1000, rule->least, rule->most);
}

bool NumberSetting::canStep(int direction) const
{
    return next(direction) != m_value && m_settings->store().allows({{m_key, next(direction)}});
}

bool NumberSetting::heldBack() const
{
    return (next(1) != m_value && !canRaise()) || (next(-1) != m_value && !canLower());
}

void NumberSetting::step(int direction)
{
    if (canStep(direction))
        m_settings->set(m_key, next(direction));
}

} // namespace pottery
