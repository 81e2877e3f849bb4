#pragma once

#include "editing/Workpiece.h"
#include "storage/GlazeLibrary.h"

#include <atomic>

namespace pottery
{

/// The glazes, for QML.
class GlazeShelf : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The kiosk fills it from the data folder.")
    Q_PROPERTY(QStringList ids READ ids NOTIFY changed)
    /// The ids of those that visitors may choose. Bare clay is always among them.
    Q_PROPERTY(QStringList offered READ offered NOTIFY changed)
    /// It goes into the address of a picture, so that none outlives its glaze in the cache.
    Q_PROPERTY(int revision MEMBER m_revision NOTIFY changed)

public:
    void stock(GlazeLibrary library);
    void withhold(const QStringList& ids);

    /// Any thread may ask.
    [[nodiscard]] std::shared_ptr<const GlazeLibrary> library() const { return m_library; }
    [[nodiscard]] QStringList ids() const { return library()->ids(); }
    [[nodiscard]] QStringList offered() const;
    /// The id itself if there is no such glaze.
    Q_INVOKABLE [[nodiscard]] QString nameOf(const QString& id, const QString& language) const;

    Q_INVOKABLE void glaze(pottery::Workpiece* workpiece, const QString& id) const;
    /// Bare clay takes the second glaze off again.
    Q_INVOKABLE void dip(pottery::Workpiece* workpiece, const QString& id) const;

signals:
    void changed();

private:
    std::atomic<std::shared_ptr<const GlazeLibrary>> m_library;
    QStringList m_withheld;
    int m_revision = 0;
};

} // namespace pottery
