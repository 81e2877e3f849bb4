#pragma once

#include <QLocalSocket>
#include <QMap>
#include <QPointF>
#include <QProcess>
#include <QTemporaryDir>

namespace pottery
{

/// Hardware for a compositor to run on: a private Xorg with no monitor, whose touchscreen and keyboard are worked
/// through sockets. Places are fractions of the screen.
class Touchscreen
{
public:
    Touchscreen();
    Q_DISABLE_COPY_MOVE(Touchscreen)
    ~Touchscreen();

    /// For DISPLAY.
    [[nodiscard]] QString display() const { return m_display; }

    /// Exactly these fingers are now on the glass.
    void hold(const QMap<int, QPointF>& fingers);
    /// Presses these keys, as <linux/input-event-codes.h> numbers them, and lets them all go.
    void chord(const QList<int>& keys);
    /// Puts the compositor's newest screen behind the others, so that the glass is on its first again.
    void lowerNewestScreen() const;
    /// Takes the compositor's screens away, the hindmost first.
    void unplug(int most = 9) const;

private:
    void plugIn(QLocalSocket& device, const QString& name);

    QTemporaryDir m_folder;
    QProcess m_server;
    QString m_display;
    QLocalSocket m_glass;
    QLocalSocket m_keyboard;
    QMap<int, QPointF> m_down;
};

} // namespace pottery
