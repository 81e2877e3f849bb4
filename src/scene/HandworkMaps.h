#pragma once

#include "editing/Workpiece.h"
#include "glaze/GridImage.h"
#include "glaze/Relief.h"
#include "scene/LiveMap.h"

namespace pottery
{

/// What the wet clay's shader needs to show a workpiece's handwork. They are small, and made on the UI thread, so that
/// a cut follows the finger in the next frame.
class HandworkMaps : public QQuickItem
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(pottery::Workpiece* workpiece MEMBER m_workpiece NOTIFY setupChanged REQUIRED)
    /// In the atlas. Red and green are carving's slopes around and along the wall, and blue is how hollow it is.
    Q_PROPERTY(pottery::LiveMap* relief MEMBER m_reliefMap CONSTANT)
    /// The outer wall alone: the light that gets past the parts.
    Q_PROPERTY(pottery::LiveMap* shadows MEMBER m_shadowMap CONSTANT)

public:
    explicit HandworkMaps(QQuickItem* parent = nullptr);

    /// Call this once a frame while the maps are wanted.
    Q_INVOKABLE void refresh();
    /// Frees what only more carving needs. The maps stay.
    Q_INVOKABLE void rest() { m_carving.reset(); }

signals:
    void setupChanged();

private:
    struct Carving {
        explicit Carving(const Form& form);

        SurfaceGrid grid;
        Relief relief;
        GridImage image;
    };

    void carve(const Pot& pot);
    [[nodiscard]] Rows draw(Rows rows) const;
    void castShadows(const Pot& pot);

    QPointer<Workpiece> m_workpiece;
    LiveMap* m_reliefMap;
    LiveMap* m_shadowMap;
    std::unique_ptr<Carving> m_carving;
    /// What the maps show.
    Form m_form;
    Handwork m_shown;
};

} // namespace pottery
