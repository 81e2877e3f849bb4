#include "workarounds/ScreenWait.h"

#include "system/System.h"

#include <QEventLoop>
#include <QGuiApplication>
#include <QScreen>
#include <QTimer>

namespace pottery
{

void waitForAScreen()
{
    while (QGuiApplication::primaryScreen()->geometry().isEmpty()) { // Qt's stand-in for none
        os::tellServiceManager("READY=1\nWATCHDOG=1");
        QEventLoop loop;
        QTimer::singleShot(std::chrono::milliseconds(500), &loop, &QEventLoop::quit);
        loop.exec();
    }
}

} // namespace pottery
