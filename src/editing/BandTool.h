#pragma once

#include "editing/PotteryController.h"

namespace pottery
{

/// Shaping and decorating for those who cannot drag: one band of the wall is chosen, and worked a step at a time.
class BandTool : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(pottery::PotteryController* controller READ controller WRITE setController NOTIFY changed REQUIRED)
    Q_PROPERTY(int count MEMBER count CONSTANT)
    /// From 0, at the foot.
    Q_PROPERTY(int current MEMBER m_current WRITE setCurrent NOTIFY changed)
    /// The current band's radius and height, in millimetres.
    Q_PROPERTY(QPointF place READ place NOTIFY changed)

public:
    static constexpr int count = 7;

    using QObject::QObject;

    Q_INVOKABLE [[nodiscard]] QPointF placeOf(int band) const;
    /// `way` is 1 or -1. Each is one stroke with the controller's tool. The sponge smooths the band instead.
    Q_INVOKABLE void widen(int way);
    Q_INVOKABLE void raise(int way);
    /// Dips to the band, or puts a border or a ring of paint on it, as the decorator's tool says.
    Q_INVOKABLE void decorate();

    [[nodiscard]] PotteryController* controller() const { return m_controller; }
    void setController(PotteryController* controller);
    void setCurrent(int band);
    [[nodiscard]] QPointF place() const { return placeOf(m_current); }

signals:
    void changed();
    /// The clay did not follow, for a PotteryController.Resistance.
    void resisted(int resistance);

private:
    void stroke(Tool tool, FingerPlace from, FingerPlace to);

    QPointer<PotteryController> m_controller;
    int m_current = count / 2;
};

} // namespace pottery
