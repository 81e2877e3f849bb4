#include "staff/StaffLock.h"

#include "formats/Files.h"

namespace pottery
{

StaffLock::StaffLock(QObject* parent) : QObject(parent)
{
    m_tick.setInterval(250);
    connect(&m_tick, &QTimer::timeout, this, [this] {
        if (m_wait.hasExpired())
            m_tick.stop();
        emit changed();
    });
}

void StaffLock::setFolder(const QString& path)
{
    m_folder = DataFolder(path);
    review();
}

void StaffLock::review()
{
    m_problem.clear();
    try {
        if (const int tries = hasPin() ? Pin(m_folder).wrongTries() + m_unrecorded : 0; tries != m_wrongTries)
            waitAfter(tries);
    } catch (const FileError& error) {
        m_problem = error.message().text();
    }
    emit changed();
}

bool StaffLock::opensTo(const QString& digits)
{
    if (!m_wait.hasExpired())
        return false;
    try {
        Pin pin(m_folder);
        const bool isRight = pin.matches(digits);
        const int tries = isRight ? 0 : m_wrongTries + 1;
        const int recorded = pin.wrongTries();
        waitAfter(tries);
        try {
            pin.setWrongTries(tries);
            m_unrecorded = 0;
        } catch (const FileError&) { // staff must still get in, to see what is wrong with the disk
            m_unrecorded = tries - recorded;
        }
        emit changed();
        return isRight;
    } catch (const FileError&) {
        review();
        return false;
    }
}

bool StaffLock::setPin(const QString& digits)
{
    m_problem.clear();
    try {
        Pin::set(m_folder, digits);
    } catch (const FileError& error) {
        m_problem = error.message().text();
    }
    emit changed();
    return m_problem.isEmpty();
}

void StaffLock::waitAfter(int wrongTries)
{
    m_wrongTries = wrongTries;
    m_wait = QDeadlineTimer(std::chrono::seconds(Pin::secondsToWaitAfter(std::max(0, wrongTries))));
    m_tick.start();
}

} // namespace pottery
