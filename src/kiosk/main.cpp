#include "kiosk/Kiosk.h"

#include <QGuiApplication>

#include <iostream>
#include <unistd.h>

namespace
{

/// Reads the command line before a display is opened, so that --help works without one.
pottery::ParsedOptions readCommandLine(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    return pottery::parseOptions(QCoreApplication::arguments());
}

int show(int argc, char** argv, const pottery::Options& options, std::string& program)
{
    pottery::Kiosk::chooseKeyboard();
    const QGuiApplication application(argc, argv);
    QGuiApplication::setApplicationName("pottery-kiosk");
    program = QFile::encodeName(QGuiApplication::applicationFilePath()).toStdString();
    const pottery::Kiosk kiosk(options);
    return kiosk.window() != nullptr ? QGuiApplication::exec() : 1;
}

} // namespace

int main(int argc, char* argv[])
{
    const std::vector<char*> arguments(argv, argv + argc + 1); // Qt takes its own out of argv
    const pottery::ParsedOptions parsed = readCommandLine(argc, argv);
    if (parsed.exitCode) {
        (*parsed.exitCode == 0 ? std::cout : std::cerr) << parsed.message.toStdString();
        return *parsed.exitCode;
    }

    std::string program;
    const int code = show(argc, argv, parsed.options, program);
    if (code == pottery::Kiosk::restartCode)
        execv(program.c_str(), arguments.data()); // the process keeps its id, so a service manager sees no exit
    return code;
}
