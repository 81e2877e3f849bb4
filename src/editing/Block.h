#pragma once

#include "geometry/RoundedCubeGeometry.h"
#include "knead/Kneading.h"

#include <QPointer>

namespace pottery
{

/// The block of clay on the bench: how it feels, and the geometry that shows it.
class Block : public QObject, public KneadSettings
{
    Q_OBJECT
    QML_ELEMENT
    /// Gives the block its grid and proportions, and is deformed to show it, standing on y = 0.
    Q_PROPERTY(pottery::RoundedCubeGeometry* geometry READ geometry WRITE setGeometry NOTIFY geometryChanged)
    /// In millilitres.
    Q_PROPERTY(double volume MEMBER m_volume NOTIFY formChanged)
    /// How far the wheel has centred it into a dome, from 0 to 1.
    Q_PROPERTY(double centred MEMBER m_centred NOTIFY formChanged)
    /// The degrees by which its model is turned about the axis.
    Q_PROPERTY(float turn MEMBER m_turn NOTIFY turnChanged)
    Q_PROPERTY(double stiffness MEMBER stiffness NOTIFY feelChanged)
    Q_PROPERTY(double damping MEMBER damping NOTIFY feelChanged)
    Q_PROPERTY(double plasticity MEMBER plasticity NOTIFY feelChanged)
    /// 0 for the block, and toward 1 as kneading makes it a ball.
    Q_PROPERTY(double roundness READ roundness NOTIFY deformed)
    /// The radius of a ball of its volume, in millimetres.
    Q_PROPERTY(double ballRadius READ ballRadius NOTIFY formChanged)

public:
    explicit Block(QObject* parent = nullptr);

    /// Exchanges it for an untouched one.
    Q_INVOKABLE void renew();

    /// For the controller.
    [[nodiscard]] Touchable& seenFrom(const Camera& camera);
    void advance(double seconds);
    [[nodiscard]] bool isAtRest() const { return !m_kneading || m_kneading->isAtRest(); }

    [[nodiscard]] RoundedCubeGeometry* geometry() const { return m_geometry; }
    void setGeometry(RoundedCubeGeometry* geometry);
    [[nodiscard]] double roundness() const { return m_kneading ? m_kneading->lump().roundness() : 0; }
    [[nodiscard]] double ballRadius() const;

signals:
    void geometryChanged();
    void formChanged();
    void turnChanged();
    void feelChanged();
    void deformed();

private:
    Kneading& kneading();

    QPointer<RoundedCubeGeometry> m_geometry;
    /// Made when it is first needed, once QML has set everything.
    std::unique_ptr<Kneading> m_kneading;
    double m_volume = 1000;
    double m_centred = 0;
    float m_turn = 0;
    bool m_isStale = true;
};

} // namespace pottery
