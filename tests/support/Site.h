#pragma once

#include "sharing/Sync.h"

#include <QTemporaryDir>

namespace pottery
{

/// A kiosk's data folder. Each round starts from the disk alone, as it would after a restart.
struct Site {
    QTemporaryDir root;
    DataFolder folder{root.path()};

    Gallery::Entry keep(std::uint32_t seed, Visibility visibility = Visibility::Shown) const
    {
        return Gallery(folder).keep({.form = startingCylinder(), .seed = seed}, {}, visibility, 1000 + seed, "ja");
    }
    std::optional<Gallery::Entry> find(const QString& id) const { return Gallery(folder).index().withId(id); }
    Visibility visibilityOf(const QString& id) const { return find(id).value().record.visibility; }
    void set(const QString& id, Visibility visibility) const
    {
        Gallery(folder).setVisibility(find(id).value().path, visibility, 0);
    }
    int shown() const { return Gallery(folder).index().count(Visibility::Shown); }
    Sync::Outcome sync(Target& target, const QString& address = "server") const
    {
        return Sync(target, address, {folder, "Museum"}).round();
    }
};

inline QString folderOf(const QString& id)
{
    return "pots/" + id.left(2) + '/' + id;
}

inline bool hasPage(Target& target, const QString& id)
{
    const QStringList files{"index.html", "photo.jpg", "postcard.jpg", "pot.glb", "pot.json", "pot.stl"};
    return target.present(folderOf(id), files).size() == files.size();
}

} // namespace pottery
