#include "kiosk/Kiosk.h"

#include <QGuiApplication>

#include <iostream>

namespace
{

/// Reads the command line before a display is opened, so that --help works without one.
pottery::ParsedOptions readCommandLine(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    return pottery::parseOptions(QCoreApplication::arguments());
}

} // namespace

int main(int argc, char* argv[])
{
    const pottery::ParsedOptions parsed = readCommandLine(argc, argv);
    if (parsed.exitCode) {
        (*parsed.exitCode == 0 ? std::cout : std::cerr) << parsed.message.toStdString();
        return *parsed.exitCode;
    }

    const QGuiApplication application(argc, argv);
    QGuiApplication::setApplicationName("pottery-kiosk");
    const pottery::Kiosk kiosk(parsed.options);
    return kiosk.window() != nullptr ? QGuiApplication::exec() : 1;
}
