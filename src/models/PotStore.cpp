#include "models/PotStore.h"

#include "formats/PotFile.h"
#include "system/System.h"

namespace pottery
{

PotStore::PotStore(QObject* parent) : QObject(parent)
{
    constexpr int draftDelayMs = 300;
    m_draftTimer.setSingleShot(true);
    m_draftTimer.setInterval(draftDelayMs);
    connect(&m_draftTimer, &QTimer::timeout, this, &PotStore::writeDraft);
}

PotStore::~PotStore()
{
    writeDraft();
}

bool PotStore::resume()
{
    if (!m_workpiece || !m_flow)
        return false;
    connect(m_workpiece, &Workpiece::formChanged, this, &PotStore::draftSoon, Qt::UniqueConnection);
    connect(m_workpiece, &Workpiece::lookChanged, this, &PotStore::draftSoon, Qt::UniqueConnection);
    connect(m_flow, &VisitFlow::changed, this, &PotStore::draftSoon, Qt::UniqueConnection);
    const DataFolder folder(m_path);
    const bool resumed = QFile::exists(folder.draftPath()) && attempt(Problem::Code::Draft, [&] {
                             const Draft draft = readDraft(folder.draftPath());
                             m_workpiece->setPot(draft.pot);
                             m_flow->recall(draft.visit);
                         });
    if (!resumed)
        folder.setAside(folder.draftPath());
    return resumed;
}

void PotStore::discardDraft()
{
    m_unwrittenDraft.reset();
    m_writer.dropWaiting();
    m_writer.run(
        [folder = DataFolder(m_path)] {
            if (QFile::remove(folder.draftPath()))
                os::flushFolder(folder.path()); // or a power cut would offer it to the next visitor
        },
        std::bind_front(&PotStore::fail, this, Problem::Code::Draft));
}

bool PotStore::load(const QString& path)
{
    return m_workpiece && attempt(Problem::Code::PotFile, [&] { m_workpiece->setPot(readPot(path)); });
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

bool PotStore::attempt(Problem::Code code, const std::function<void()>& work)
{
    try {
        work();
        return true;
    } catch (...) {
        fail(code, std::current_exception());
        return false;
    }
}

void PotStore::fail(Problem::Code code, const std::exception_ptr& thrown)
{
    const Message message = messageOf(thrown);
    if (m_problems)
        m_problems->report(code, message);
    emit failed(message.text());
}

void PotStore::draftSoon()
{
    if (!m_workpiece || !m_flow || !m_flow->isDrafting())
        return;
    m_unwrittenDraft = {m_workpiece->pot(), m_flow->saved()};
    if (!m_draftTimer.isActive())
        m_draftTimer.start();
}

void PotStore::writeDraft()
{
    if (!m_unwrittenDraft)
        return;
    m_writer.dropWaiting(); // an older draft is of no use now
    m_writer.run(
        [this, path = DataFolder(m_path).draftPath(), draft = *std::exchange(m_unwrittenDraft, std::nullopt)] {
            pottery::writeDraft(path, draft);
            m_writer.reply([this] { m_draftIsFailing = false; });
        },
        [this](const std::exception_ptr& thrown) {
            if (!std::exchange(m_draftIsFailing, true))
                fail(Problem::Code::Draft, thrown);
        });
}

} // namespace pottery
