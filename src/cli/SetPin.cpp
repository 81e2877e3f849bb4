#include "cli/Command.h"
#include "storage/Pin.h"

#include <QTextStream>

namespace pottery
{
namespace
{

void setPin(const QCommandLineParser& line)
{
    constexpr int longestLine = 100;
    Pin::set(DataFolder(line.value("data-dir")), QTextStream(stdin).readLine(longestLine).trimmed());
}

} // namespace

Command setPinCommand()
{
    return {"set-pin", "Set the staff's PIN to the 4 to 12 digits on standard input.", {}, {dataDirOption()}, setPin};
}

} // namespace pottery
