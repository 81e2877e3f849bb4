#include "models/PotLink.h"

namespace pottery
{

PotLink::PotLink(QObject* parent) : QObject(parent)
{
    connect(this, &PotLink::setupChanged, this, &PotLink::review);
}

void PotLink::review()
{
    if (!m_sharing || !m_gallery)
        return;
    connect(m_sharing, &Sharing::changed, this, &PotLink::review, Qt::UniqueConnection);
    const std::optional<Gallery::Entry> entry = m_path.isEmpty() ? std::nullopt : m_gallery->at(m_path);
    const QString id = entry && entry->record.visibility <= Visibility::Waiting ? entry->record.id : QString();
    m_link = m_sharing->linkTo(id);
    if (!m_link.isEmpty())
        m_gallery->ask(
            [&](Gallery& gallery) { m_works = !SyncQueues(gallery.index().database()).isWaitingToSend(id); });
    emit changed();
}

} // namespace pottery
