#pragma once

#include <QVariantMap>
#include <QtQml/qqmlregistration.h>

#define POTTERY_SETTING(Type, key)                                                                                     \
    Q_PROPERTY(Type key READ key CONSTANT)                                                                             \
    [[nodiscard]] Type key() const                                                                                     \
    {                                                                                                                  \
        return byKey.value(#key).value<Type>();                                                                        \
    }

namespace pottery
{

/// The settings that QML reads, typed, under their keys in `settings.json`.
struct SettingValues {
    Q_GADGET
    QML_VALUE_TYPE(settingValues)

public:
    QVariantMap byKey;

    POTTERY_SETTING(QString, museum_name)
    POTTERY_SETTING(QString, logo)
    POTTERY_SETTING(QString, accent)
    POTTERY_SETTING(QString, quality)
    POTTERY_SETTING(QString, slumping)
    POTTERY_SETTING(QString, server)
    POTTERY_SETTING(QString, server_user)
    POTTERY_SETTING(QString, public_address)
    POTTERY_SETTING(QString, hub_address)
    POTTERY_SETTING(QStringList, pieces_off)
    POTTERY_SETTING(QStringList, glazes_off)
    POTTERY_SETTING(bool, offer_kneading)
    POTTERY_SETTING(bool, offer_handwork)
    POTTERY_SETTING(bool, offer_glazing)
    POTTERY_SETTING(bool, offer_decorating)
    POTTERY_SETTING(bool, offer_keeping)
    POTTERY_SETTING(bool, raw_colours)
    POTTERY_SETTING(bool, approval)
    POTTERY_SETTING(bool, attract_sound)
    POTTERY_SETTING(bool, sleep_when_closed)
    POTTERY_SETTING(bool, hub_may_refresh)
    POTTERY_SETTING(bool, hub_may_sleep)
    POTTERY_SETTING(bool, hub_may_restart)
    POTTERY_SETTING(bool, hub_may_shutdown)
    POTTERY_SETTING(int, idle_seconds)
    POTTERY_SETTING(int, warning_seconds)
    POTTERY_SETTING(int, rotation)
    POTTERY_SETTING(int, shelf_rotation)
    POTTERY_SETTING(int, retention_days)
    POTTERY_SETTING(double, screen_inches)
    POTTERY_SETTING(double, volume)
    POTTERY_SETTING(double, max_volume)
};

} // namespace pottery
