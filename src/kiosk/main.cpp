#include "formats/Files.h"
#include "kiosk/BoundedLog.h"
#include "kiosk/Kiosk.h"
#include "kiosk/WallShelf.h"
#include "kiosk/Watchdog.h"
#include "storage/FolderLock.h"
#include "system/System.h"
#include "workarounds/ScreenWait.h"

#include <QGuiApplication>

#include <iostream>

namespace
{

using namespace pottery;

template <class Exhibit>
int run(const Options& options)
{
    const Exhibit exhibit(options);
    if (exhibit.window() == nullptr)
        return 1;
    const Watchdog watchdog(*exhibit.window());
    return QGuiApplication::exec();
}

/// Says where the program is, which only an application knows.
int show(int argc, char** argv, const Options& options, QString& program)
{
    std::optional<FolderLock> lock;
    if (!options.secondScreen) // that one is no shelf until it has a screen
        lock.emplace(DataFolder(options.dataDir), options.shelf);
    const BoundedLog log;
    if (options.shelf)
        os::giveWay(); // a finger on the kiosk comes first
    else
        Kiosk::chooseKeyboard();
    Kiosk::chooseGraphics(options.graphics);
    const QGuiApplication application(argc, argv);
    QGuiApplication::setApplicationName("pottery-kiosk");
    program = QCoreApplication::applicationFilePath();
    waitForScreens(options.secondScreen ? 2 : 1);
    if (options.secondScreen) {
        lock.emplace(DataFolder(options.dataDir), true);
        QGuiApplication::setDesktopFileName("pottery-second-screen"); // sway.conf places it by this
        QObject::connect(&application, &QGuiApplication::screenRemoved,
                         [] { QCoreApplication::exit(Kiosk::restartCode); });
    }
    return options.shelf ? run<WallShelf>(options) : run<Kiosk>(options);
}

} // namespace

int main(int argc, char* argv[])
{
    // No application is made for this, so that --help works without a display. Nor may one come and go before the
    // kiosk's own: it would take Qt Quick's accessibility with it, and no button would have a name.
    const QStringList line(argv, argv + argc);
    const ParsedOptions parsed = parseOptions(line);
    if (parsed.exitCode) {
        const QCoreApplication application(argc, argv); // the help text has its name from this
        (*parsed.exitCode == 0 ? std::cout : std::cerr) << parseOptions(line).message.toStdString();
        return *parsed.exitCode;
    }
    try {
        QString program;
        const int code = show(argc, argv, parsed.options, program);
        if (code == Kiosk::restartCode)
            os::startAgain(program, line.mid(1));
        return code;
    } catch (const FileError& error) {
        std::cerr << "pottery-kiosk: " << error.what() << '\n';
        return 1;
    }
}
