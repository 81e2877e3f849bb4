#pragma once

#include "scene/Workpiece.h"
#include "storage/GlazeLibrary.h"

namespace pottery
{

/// The glazes on offer, for QML.
class GlazeShelf : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The kiosk fills it from the data folder.")
    Q_PROPERTY(int count READ count CONSTANT)

public:
    explicit GlazeShelf(GlazeLibrary library) : m_library(std::move(library)) {}

    [[nodiscard]] const GlazeLibrary& library() const { return m_library; }
    [[nodiscard]] int count() const { return static_cast<int>(m_library.all().size()); }
    /// Empty past the end.
    Q_INVOKABLE [[nodiscard]] QString idAt(int index) const { return m_library.ids().value(index); }

    Q_INVOKABLE void glaze(pottery::Workpiece* workpiece, const QString& id) const;
    /// Bare clay takes the second glaze off again.
    Q_INVOKABLE void dip(pottery::Workpiece* workpiece, const QString& id) const;

private:
    GlazeLibrary m_library;
};

} // namespace pottery
