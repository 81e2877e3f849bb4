#include "status/Status.h"

#include <QStorageInfo>

namespace pottery
{
namespace
{

Problem::Severity severityOf(Problem::Code code)
{
    using enum Problem::Code;
    switch (code) {
    case Settings:
    case Content:
    case Font:
    case Sharing:
    case SharedPot:
    case Reporting:
        return Problem::Severity::Warning;
    case Pin:
    case PotFile:
    case Draft:
    case Gallery:
    case Counts:
    case Drawing:
    case GroupFile:
    case Twin:
        break;
    }
    return Problem::Severity::Error;
}

} // namespace

void Status::measure(const DataFolder& folder)
{
    freeBytes = std::max<qint64>(0, QStorageInfo(folder.path()).bytesAvailable());
}

void Status::add(Problem::Code code, const Message& message)
{
    problems.append({code, severityOf(code), QDateTime::currentDateTimeUtc(), message});
}

void Status::add(Problem::Code code, const Messages& messages)
{
    for (const Message& message : messages)
        add(code, message);
}

} // namespace pottery
