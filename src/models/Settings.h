#pragma once

#include "editing/PotteryController.h"
#include "models/Problems.h"
#include "models/SettingValues.h"
#include "sharing/Server.h"
#include "storage/SettingsStore.h"

#include <QColor>
#include <QQmlEngine>
#include <QUrl>

namespace pottery
{

/// The museum's settings, for QML. A change is stored before it takes effect.
class Settings : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(pottery::SettingValues values READ typedValues NOTIFY changed)
    /// Made lighter if text in it would be hard to read.
    Q_PROPERTY(QColor accent READ accent NOTIFY changed)
    /// Empty if there is none that can be shown.
    Q_PROPERTY(QUrl logo READ logo NOTIFY changed)
    /// The one that a visit begins in, and all that are offered.
    Q_PROPERTY(QString language READ language NOTIFY changed)
    Q_PROPERTY(QStringList languages READ languages NOTIFY changed)
    /// A Workpiece.Body.
    Q_PROPERTY(int clay READ clay NOTIFY changed)
    /// The preset that the clay's settings amount to, or nothing.
    Q_PROPERTY(QString preset READ preset NOTIFY changed)

public:
    Settings(const DataFolder& folder, Problems& problems);

    void offerTo(QQmlEngine& engine);
    static Settings* create(QQmlEngine* engine, QJSEngine* scripts);

    /// From now on, this controller's clay follows the settings.
    Q_INVOKABLE void tune(pottery::PotteryController* controller);
    /// Reads the file again, and has the museum's content read again.
    Q_INVOKABLE void reload();
    Q_INVOKABLE void set(const QString& key, const QVariant& value) { change({{key, value}}); }
    /// Puts a name into a list of names, or takes it out.
    Q_INVOKABLE void toggle(const QString& key, const QString& name);
    Q_INVOKABLE void reset(const QString& page) { change(usualSettings(page)); }
    Q_INVOKABLE void usePreset(const QString& name) { change(clayPresets().value(name)); }

    [[nodiscard]] const SettingsStore& store() const { return m_store; }
    [[nodiscard]] QVariantMap values() const { return m_store.values(); }
    [[nodiscard]] SettingValues typedValues() const { return {values()}; }
    [[nodiscard]] QColor accent() const;
    [[nodiscard]] QUrl logo() const { return m_logo; }
    [[nodiscard]] QString language() const;
    [[nodiscard]] QStringList languages() const;
    [[nodiscard]] QUrl publicAddress() const { return publicAddressOf(values()); }
    [[nodiscard]] int clay() const;
    [[nodiscard]] QString preset() const;

signals:
    void changed();
    /// Staff have just given this key a value.
    void chosen(const QString& key);
    void reloaded();
    void failed(const QString& message);

private:
    void change(const QVariantMap& changes);
    void findLogo();

    DataFolder m_folder;
    Problems& m_problems;
    SettingsStore m_store;
    QUrl m_logo;
};

} // namespace pottery
