#include "cli/Command.h"
#include "formats/Files.h"
#include "status/Inspection.h"

#include <iostream>

namespace pottery
{
namespace
{

void check(const QCommandLineParser& line)
{
    const DataFolder folder(line.value("data-dir"));
    if (!QFileInfo(folder.path()).isDir())
        throw FileError(folder.path() + ": is not a folder");
    QStringList lines;
    for (const Status status = statusOf(folder); const Problem& problem : status.problems)
        lines.append(problem.message.text());
    if (!lines.isEmpty())
        throw FileError(lines.join("\npottery: "));
    std::cout << folder.path().toStdString() << ": nothing is wrong\n";
}

} // namespace

Command checkCommand()
{
    return {"check",
            "Say what is wrong in a data folder, a line for each thing. It changes nothing.",
            {},
            {dataDirOption()},
            check};
}

} // namespace pottery
