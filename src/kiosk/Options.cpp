#include "kiosk/Options.h"

#include "models/Languages.h"
#include "storage/DataFolder.h"

#include <QCommandLineParser>
#include <QRegularExpression>

namespace pottery
{

ParsedOptions parseOptions(const QStringList& arguments)
{
    QMap<QString, QStringList> choices{{"language", Languages::codesWith({})},
                                       {"start", {"knead", "shape", "handwork", "glaze", "gallery"}},
                                       {"quality", {"auto", "light", "high"}},
                                       {"graphics", {"opengl", "gles", "vulkan"}}};
    Options options;
    QCommandLineParser line;
    line.setApplicationDescription("A museum exhibit: make a pot on a touchscreen.");
    line.addOptions({
        {"data-dir", "Where everything is stored. Default: the user's data folder.", "DIR", DataFolder::usualPath()},
        {"window", "The window's size. Default: 1280x720.", "WxH", "1280x720"},
        {"kiosk", "Fill the screen, hide the cursor and ignore requests to close."},
        {"shelf", "Show visitors' pots on a wall, and take no touch. It fills a second screen if there is one."},
        {"second-screen", "The same, but wait for a second screen, and go when that does."},
        {"language", "One of: " + choices["language"].join(", ") + '.', "CODE"},
        {"start", "Begin at one of: " + choices["start"].join(", ") + '.', "STEP"},
        {"open", "Begin with this pot.", "FILE"},
        {"quality", "The rendering tier: " + choices["quality"].join(", ") + '.', "TIER"},
        {"graphics", "What to draw with: " + choices["graphics"].join(", ") + '.', "API"},
        {{"h", "help"}, "Show this help."},
        {"version", "Show the version."},
    });
    const auto misuse = [](const QString& cause) { return ParsedOptions{{}, 2, "pottery-kiosk: " + cause + '\n'}; };
    if (!line.parse(arguments))
        return misuse(line.errorText());
    if (line.isSet("help"))
        return {{}, 0, line.helpText()};
    if (line.isSet("version"))
        return {{}, 0, "pottery-kiosk " POTTERY_VERSION "\n"};
    if (!line.positionalArguments().isEmpty())
        return misuse("unexpected argument \"" + line.positionalArguments().front() + '"');
    choices["language"] = Languages::codesWith(line.value("data-dir"));
    for (const auto& [name, allowed] : choices.asKeyValueRange()) {
        if (line.isSet(name) && !allowed.contains(line.value(name)))
            return misuse("--" + name + " must be one of: " + allowed.join(", "));
    }
    const auto size = QRegularExpression(R"(^([1-9]\d{2,3})[xX]([1-9]\d{2,3})$)").match(line.value("window"));
    if (!size.hasMatch())
        return misuse("--window must be a width and a height from 100 to 9999, such as 1920x1080");

    options.dataDir = line.value("data-dir");
    options.window = {size.captured(1).toInt(), size.captured(2).toInt()};
    options.kiosk = line.isSet("kiosk");
    options.secondScreen = line.isSet("second-screen");
    options.shelf = options.secondScreen || line.isSet("shelf");
    options.hasWindowSize = line.isSet("window");
    if (options.shelf && (line.isSet("start") || line.isSet("open")))
        return misuse("--start and --open are not for a shelf");
    options.language = line.value("language");
    options.start = line.value("start");
    options.open = line.value("open");
    options.quality = line.value("quality");
    options.graphics = line.value("graphics");
    return {options};
}

} // namespace pottery
