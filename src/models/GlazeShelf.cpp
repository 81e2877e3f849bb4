#include "models/GlazeShelf.h"

#include "formats/Words.h"

namespace pottery
{

void GlazeShelf::stock(GlazeLibrary library)
{
    m_library = std::make_shared<const GlazeLibrary>(std::move(library));
    ++m_revision;
    emit changed();
}

void GlazeShelf::withhold(const QStringList& ids)
{
    if (std::exchange(m_withheld, ids) != ids)
        emit changed();
}

QStringList GlazeShelf::offered() const
{
    QStringList all = ids();
    all.removeIf([this](const QString& id) { return id != "bare" && m_withheld.contains(id); });
    return all;
}

QString GlazeShelf::nameOf(const QString& id, const QString& language) const
{
    const Glaze* found = library()->find(id);
    return found != nullptr ? inLanguage(found->label.name, language) : id;
}

void GlazeShelf::glaze(Workpiece* workpiece, const QString& id) const
{
    if (const Glaze* found = library()->find(id); found != nullptr && workpiece != nullptr)
        workpiece->decorator()->setGlaze(*found);
}

void GlazeShelf::dip(Workpiece* workpiece, const QString& id) const
{
    if (const Glaze* found = library()->find(id); found != nullptr && workpiece != nullptr)
        workpiece->decorator()->setDip(found->opacity > 0 ? found : nullptr);
}

} // namespace pottery
