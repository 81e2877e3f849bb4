#pragma once

#include "formats/Message.h"
#include "storage/DataFolder.h"
#include "storage/GalleryIndex.h"

#include <stop_token>

namespace pottery
{

/// The kept pots, for one thread. Each file is the truth about its pot, and is changed before the index is.
/// Whatever cannot be done throws a FileError.
class Gallery
{
public:
    using Entry = GalleryIndex::Entry;

    explicit Gallery(const DataFolder& folder, Database::Access access = Database::Access::ReadWrite);

    [[nodiscard]] GalleryIndex& index() { return m_index; }
    [[nodiscard]] QString fileOf(const QString& path) const { return m_pots.filePath(path); }

    /// Stores a pot in a file of its own, under a new code. It is the newest, whatever the clock says.
    Entry keep(const Pot& pot, const QByteArray& thumbnail, Visibility visibility, qint64 now,
               const QString& language = {});
    enum class Place { Newest, WhenKept };
    /// Stores a pot from elsewhere, with its visibility and, if that is free, its code. False if it is here already.
    bool adopt(const KeptPot& kept, qint64 now, Place place = Place::Newest);
    /// A file that is damaged is set aside, and the error says so.
    KeptPot open(const QString& path);
    /// With a `revision` this is another kiosk's decision, which holds unless a later one has been made here.
    void setVisibility(const QString& path, Visibility visibility, qint64 now, std::optional<qint64> revision = {});
    /// This is for ever.
    void erase(const QString& path);

    /// Brings the index up to date with files that came, went or changed behind its back, looking only into folders
    /// that have changed. Returns a line for each file that it could not use.
    Messages reconcile(const std::stop_token& stop = {});

private:
    Entry store(const Pot& pot, const GalleryRecord& record, const QByteArray& thumbnail);
    /// A time that puts a pot first in the gallery.
    [[nodiscard]] qint64 newestFrom(qint64 now);
    /// For a change that is made now.
    void putInIndex(Entry entry);
    [[nodiscard]] QString newCode();
    [[nodiscard]] qint64 changeTimeOf(const QString& folder) const;
    /// Makes a change to one file and its row, without its folder then looking changed behind the index's back.
    void change(const QString& path, const std::function<void()>& work);
    /// Returns the subfolders.
    QStringList reconcileFolder(const QString& folder, const std::stop_token& stop, Messages& problems);

    DataFolder m_folder;
    QDir m_pots;
    GalleryIndex m_index;
};

} // namespace pottery
