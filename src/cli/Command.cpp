#include "cli/Command.h"

#include "formats/Files.h"
#include "storage/DataFolder.h"

namespace pottery
{

QCommandLineOption outlineOption()
{
    return {"outline", "A CSV file with the columns height and radius, in millimetres.", "FILE"};
}

QCommandLineOption heightOption()
{
    return {"height", "Scale the pot to this height.", "MM"};
}

QCommandLineOption outputOption()
{
    return {{"o", "output"}, "The pot file to write.", "POT.json"};
}

QCommandLineOption dataDirOption()
{
    return {"data-dir", "The kiosk's data folder. Default: the user's.", "DIR", DataFolder::usualPath()};
}

GlazeLibrary glazeLibrary(const QCommandLineParser& line)
{
    return GlazeLibrary(DataFolder(line.value("data-dir")).glazesPath());
}

std::optional<double> numberOption(const QCommandLineParser& line, const QString& name, double least, double most)
{
    if (!line.isSet(name))
        return std::nullopt;
    bool isNumber = false;
    const double value = line.value(name).toDouble(&isNumber);
    if (!isNumber || !(value >= least && value <= most)) {
        throw UsageError(
            QString("--%1 must be a number from %2 to %3, not \"%4\"")
                .arg(name, QString::number(least, 'g', 12), QString::number(most, 'g', 12), excerpt(line.value(name))));
    }
    return value;
}

} // namespace pottery
