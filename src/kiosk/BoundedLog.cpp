#include "kiosk/BoundedLog.h"

#include <QDeadlineTimer>
#include <QString>

#include <mutex>

namespace pottery
{
namespace
{

/// Qt's handler is a plain function, so its state has to be global.
struct Allowance {
    std::mutex mutex;
    QtMessageHandler write = nullptr;
    int mostLines = 0;
    std::chrono::milliseconds period{};
    int linesLeft = 0;
    QDeadlineTimer renewal;
} allowance;

void writeIfAllowed(QtMsgType type, const QMessageLogContext& context, const QString& message)
{
    const std::lock_guard lock(allowance.mutex);
    if (type == QtDebugMsg || type == QtFatalMsg) { // somebody has asked for the one, and the other is the last
        allowance.write(type, context, message);
        return;
    }
    if (allowance.renewal.hasExpired()) {
        allowance.renewal.setRemainingTime(allowance.period);
        allowance.linesLeft = allowance.mostLines;
    }
    if (allowance.linesLeft == 0)
        return;
    allowance.write(type, context, message.left(BoundedLog::longestLine));
    if (--allowance.linesLeft == 0)
        allowance.write(QtWarningMsg, {}, "There are too many warnings. Those that follow are left out for a while.");
}

} // namespace

BoundedLog::BoundedLog(int mostLines, std::chrono::milliseconds period)
{
    const std::lock_guard lock(allowance.mutex);
    allowance.mostLines = mostLines;
    allowance.period = period;
    allowance.renewal = {};
    allowance.write = qInstallMessageHandler(writeIfAllowed);
}

BoundedLog::~BoundedLog()
{
    qInstallMessageHandler(allowance.write);
}

} // namespace pottery
