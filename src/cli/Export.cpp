#include "cli/Command.h"
#include "cli/Pictures.h"
#include "formats/PotFile.h"
#include "kiosk/Photographer.h"

namespace pottery
{
namespace
{

void exportPot(const QCommandLineParser& line)
{
    const QString target = line.positionalArguments().last();
    if (!target.endsWith(".png", Qt::CaseInsensitive))
        throw UsageError(target + ": the name must end in .png");
    const Pot pot = readPot(line.positionalArguments().front());
    writePicture(target, [&] { return Photographer({1200, 1200}).picture(pot); });
}

} // namespace

Command exportCommand()
{
    return {"export", "Write a picture of a pot. This needs a display.", {"POT.json", "OUT.png"}, {}, exportPot};
}

} // namespace pottery
