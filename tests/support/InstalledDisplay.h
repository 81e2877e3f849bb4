#pragma once

#include "support/Touchscreen.h"

#include <QProcessEnvironment>

namespace pottery
{

/// The values of a key in one of the package's systemd units.
QStringList unitSetting(const QString& unit, const QString& key);

/// The display server as the package's unit starts it, on a Touchscreen in place of the PC's hardware.
class InstalledDisplay
{
public:
    /// `variables` are as if from /etc/default/pottery-kiosk.
    explicit InstalledDisplay(QMap<QString, QString> variables = {});
    Q_DISABLE_COPY_MOVE(InstalledDisplay)
    ~InstalledDisplay();

    Touchscreen screen;

    /// Returns once the kiosk may start.
    void start();
    [[nodiscard]] QProcess& service() { return m_service; }
    /// What the kiosk's unit gives it.
    [[nodiscard]] QMap<QString, QString> kioskVariables() const;

    /// Runs swaymsg, and returns what it prints.
    QString ask(const QStringList& arguments) const;
    void signalCompositor(int signal) const;

private:
    [[nodiscard]] QMap<QString, QString> variablesOf(const QString& unit) const;

    QTemporaryDir m_folder;
    QTemporaryDir m_kioskFolder;
    QMap<QString, QString> m_variables;
    QProcess m_service;
};

QProcessEnvironment environmentWith(const QMap<QString, QString>& variables);

} // namespace pottery
