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
    m_total = m_gallery->count(shelf);
    if (m_first != 0 && (m_first < 0 || m_first >= m_total)) { // the last page has emptied
        m_first = std::clamp(m_total - 1, 0, std::max(m_first, 0)) / std::max(m_size, 1) * m_size;
        emit setupChanged();
        return;
    }
    m_paths.clear();
    m_featured.clear();
    for (const Gallery::Entry& entry : m_gallery->page(shelf, m_first, m_size)) {
        m_paths.append(entry.path);
        m_featured.append(entry.record.visibility == Visibility::Featured);
    }
    emit changed();
}

} // namespace pottery
