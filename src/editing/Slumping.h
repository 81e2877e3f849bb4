#pragma once

#include "editing/Workpiece.h"

namespace pottery
{

/// Watches the pot on the wheel. It wobbles when it is near to giving way and, if that is allowed, collapses.
class Slumping : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A PotteryController has one.")
    Q_PROPERTY(bool allowed MEMBER m_isAllowed NOTIFY allowedChanged)
    /// From 0 to 1, and more while it falls.
    Q_PROPERTY(double wobble MEMBER m_wobble NOTIFY changed)
    Q_PROPERTY(bool falling READ isFalling NOTIFY changed)
    /// The pot is as its collapse left it.
    Q_PROPERTY(bool fallen MEMBER m_isFallen NOTIFY changed)

public:
    Slumping(Workpiece& workpiece, QObject* parent);

    /// A shudder that dies away, for clay that will go no further.
    Q_INVOKABLE void shudder() { m_shudder = 1; }

    /// True if what is seen of the pot has changed. Unless it `isShaped`, by a visitor and now, it stands firm.
    bool advance(double seconds, double turnsAMinute, bool isShaped);
    /// While the pot falls, what is seen in place of its own section.
    [[nodiscard]] std::optional<Section> section() const;
    [[nodiscard]] bool isFalling() const { return m_standing.has_value(); }
    [[nodiscard]] bool isAtRest() const { return m_wobble == 0 && m_shudder == 0 && !m_standing; }

signals:
    void allowedChanged();
    void changed();

private:
    /// How many times stronger the clay is made, so that the piece that is being copied can stand.
    double allowance(double turnsAMinute);
    void collapse(double turnsAMinute);

    Workpiece& m_workpiece;
    bool m_isAllowed = false;
    double m_wobble = 0;
    double m_shudder = 0;
    /// The strain that it bears. A pot that Undo has brought back stands until it is made worse.
    double m_borne = 1;
    double m_secondsOverStrained = 0;
    /// The pot before it fell, for as long as it is falling.
    std::optional<Form> m_standing;
    double m_secondsFalling = 0;
    Form m_fallen;
    bool m_isFallen = false;
    /// The guide, and what it would be if it were made from this lump.
    Outline m_guide;
    Form m_piece;
};

} // namespace pottery
