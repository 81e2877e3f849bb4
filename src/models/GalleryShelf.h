#pragma once

#include "editing/Workpiece.h"
#include "models/GalleryConnection.h"
#include "models/GalleryUpkeep.h"

namespace pottery
{

/// The gallery, for QML. Pots are named by their path under `pots/`.
class GalleryShelf : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The kiosk fills it from the data folder.")

public:
    enum class Visibility { Shown, Featured, Waiting, Hidden, Deleted };
    Q_ENUM(Visibility)

    GalleryShelf(const DataFolder& folder, Problems& problems);

    /// This is done in the background, and ends in `kept` or `failed`.
    Q_INVOKABLE void keep(pottery::Workpiece* workpiece, pottery::GalleryShelf::Visibility visibility,
                          const QString& language = {});
    /// The path of the pot with this code, or nothing.
    Q_INVOKABLE QString find(const QString& code);
    Q_INVOKABLE bool open(const QString& path, pottery::Workpiece* workpiece);
    /// These are for staff. Each returns what went wrong, or nothing.
    Q_INVOKABLE QString setVisibility(const QStringList& paths, pottery::GalleryShelf::Visibility visibility);
    Q_INVOKABLE QString makePiece(const QString& path, const QString& name);

    /// In the background, takes in files that have come, and retires old pots.
    void tend(int retentionDays);

    /// Any thread may ask. A file that is damaged gives nothing, and is then set aside.
    [[nodiscard]] std::optional<KeptPot> read(const QString& path);
    [[nodiscard]] int count(Visibility shelf, const GalleryIndex::Filter& filter = {});
    [[nodiscard]] QList<Gallery::Entry> page(Visibility shelf, int first, int count,
                                             const GalleryIndex::Filter& filter = {});
    [[nodiscard]] std::optional<Gallery::Entry> at(const QString& path);
    /// For any other question to the index. What goes wrong is reported.
    void ask(const GalleryConnection::Work& question) { m_connection.read(question); }

signals:
    void changed();
    /// By a visitor, and by staff.
    void kept(const QString& id, const QString& code);
    void sorted();
    /// What a visitor asked for could not be done.
    void failed(const QString& message);

private:
    const DataFolder m_folder;
    GalleryConnection m_connection;
    GalleryUpkeep m_upkeep;
    /// Apart from the upkeep, so that a visitor never waits for a long rebuild.
    Worker m_keeper;
};

static_assert(mirrors<GalleryShelf::Visibility, Visibility>());

} // namespace pottery
