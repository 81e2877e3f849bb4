#include "models/PotStore.h"

#include "formats/PotFile.h"
#include "system/System.h"

namespace pottery
{

PotStore::PotStore(QObject* parent) : QObject(parent)
{
    constexpr int draftDelayMs = 300;
    m_writer.setMaxThreadCount(1);
    m_draftTimer.setSingleShot(true);
    m_draftTimer.setInterval(draftDelayMs);
    connect(&m_draftTimer, &QTimer::timeout, this, &PotStore::writeDraft);
}

PotStore::~PotStore()
{
    writeDraft();
    m_writer.waitForDone();
}

void PotStore::setWorkpiece(Workpiece* workpiece)
{
    if (workpiece == m_workpiece)
        return;
    if (m_workpiece)
        m_workpiece->disconnect(this);
    m_workpiece = workpiece;
    if (m_workpiece) {
        connect(m_workpiece, &Workpiece::formChanged, this, &PotStore::draftSoon);
        connect(m_workpiece, &Workpiece::lookChanged, this, &PotStore::draftSoon);
    }
    emit setupChanged();
}

bool PotStore::resume()
{
    const DataFolder folder(m_path);
    const bool resumed = QFile::exists(folder.draftPath()) && load(folder.draftPath());
    if (!resumed)
        folder.setAside(folder.draftPath());
    draftSoon();
    return resumed;
}

void PotStore::discardDraft()
{
    m_unwrittenDraft.reset();
    m_writer.clear();
    m_writer.start([folder = DataFolder(m_path)] {
        if (QFile::remove(folder.draftPath()))
            os::flushFolder(folder.path()); // or a power cut would offer it to the next visitor
    });
}

bool PotStore::load(const QString& path)
{
    if (!m_workpiece)
        return false;
    try {
        m_workpiece->setPot(readPot(path));
        return true;
    } catch (const FileError& error) {
        emit failed(error.message());
        return false;
    }
}

void PotStore::putAside()
{
    if (m_workpiece)
        m_putAside = m_workpiece->pot();
}

void PotStore::takeBack()
{
    if (m_workpiece && m_putAside && *m_putAside != m_workpiece->pot())
        m_workpiece->setPot(*m_putAside);
}

void PotStore::draftSoon()
{
    if (!m_workpiece || !m_isDrafting)
        return;
    m_unwrittenDraft = m_workpiece->pot();
    if (!m_draftTimer.isActive())
        m_draftTimer.start();
}

void PotStore::writeDraft()
{
    if (!m_unwrittenDraft)
        return;
    m_writer.clear(); // an older draft that is still waiting is of no use now
    m_writer.start([this, folder = DataFolder(m_path), pot = *std::exchange(m_unwrittenDraft, std::nullopt)] {
        try {
            folder.writeDraft(pot);
            m_draftIsFailing = false;
        } catch (const FileError& error) {
            if (!std::exchange(m_draftIsFailing, true))
                QMetaObject::invokeMethod(this, [this, message = error.message()] { emit failed(message); });
        }
    });
}

} // namespace pottery
