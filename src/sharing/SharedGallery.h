#pragma once

#include "exports/Keepsakes.h"
#include "sharing/ChangeLog.h"

namespace pottery
{

/// The pots on a target. docs/sharing.md has the layout.
class SharedGallery
{
    DECLARE_MESSAGES(SharedGallery)

public:
    SharedGallery(Target& target, Museum museum) : m_target(target), m_museum(std::move(museum)) {}

    /// Where a pot's page is, if `publicAddress` is where phones read the target.
    [[nodiscard]] static QUrl linkTo(const QUrl& publicAddress, const QString& id);
    /// Whether this build's pages have a 3D view.
    [[nodiscard]] static bool hasViewer();

    /// What tells this gallery from any other. Nothing if the target has no gallery.
    std::optional<QString> identity();
    /// The same, but it begins a gallery where there is none.
    QString establish();

    /// Puts up those of a pot's files that are not there yet, its page last.
    void publish(const Pot& pot, const GalleryRecord& record);
    void withdraw(const QString& id);
    /// Whether it is there, or once was.
    bool hasKnown(const QString& id);
    /// Nothing if it is not there. It has passed the checks of any pot file.
    std::optional<KeptPot> fetch(const QString& id);

    /// Publishes a pot from outside any kiosk and puts it on show. Returns its id, which is the same each time.
    /// It refuses one that staff have withdrawn.
    QString upload(const Pot& pot, GalleryRecord record);

    /// Establishes the gallery, and then does as `checkConnection` says.
    void test(const QUrl& publicAddress, const std::stop_token& stop = {});

private:
    /// Returns its path from a pot's page, or nothing.
    QString publishViewer();

    Target& m_target;
    Museum m_museum;
};

} // namespace pottery
