#include "models/GalleryPage.h"

namespace pottery
{

GalleryPage::GalleryPage(QObject* parent) : QObject(parent)
{
    connect(this, &GalleryPage::setupChanged, this, &GalleryPage::refresh);
}

void GalleryPage::setGallery(GalleryShelf* gallery)
{
    if (m_gallery)
        m_gallery->disconnect(this);
    m_gallery = gallery;
    if (m_gallery)
        connect(m_gallery, &GalleryShelf::changed, this, &GalleryPage::refresh);
    emit setupChanged();
}

void GalleryPage::refresh()
{
    if (!m_gallery)
        return;
    const auto shelf = static_cast<GalleryShelf::Visibility>(m_shelf);
    GalleryIndex::Filter filter{m_code};
    if (const QDate day = QDate::fromString(m_firstDay, Qt::ISODate); day.isValid())
        filter.from = day.startOfDay().toMSecsSinceEpoch();
    if (const QDate day = QDate::fromString(m_lastDay, Qt::ISODate); day.isValid())
        filter.before = day.addDays(1).startOfDay().toMSecsSinceEpoch();
    m_total = m_gallery->count(shelf, filter);
    if (m_first != 0 && (m_first < 0 || m_first >= m_total)) { // the last page has emptied
        m_first = std::clamp(m_total - 1, 0, std::max(m_first, 0)) / std::max(m_size, 1) * m_size;
        emit setupChanged();
        return;
    }
    m_paths.clear();
    m_codes.clear();
    m_featured.clear();
    for (const Gallery::Entry& entry : m_gallery->page(shelf, m_first, m_size, filter)) {
        m_codes.append(entry.record.code);
        m_paths.append(entry.path);
        m_featured.append(entry.record.visibility == Visibility::Featured);
    }
    emit changed();
}

} // namespace pottery
