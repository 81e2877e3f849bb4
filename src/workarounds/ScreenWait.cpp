#include "workarounds/ScreenWait.h"

#include "system/System.h"

#include <QEventLoop>
#include <QGuiApplication>
#include <QScreen>
#include <QTimer>

namespace pottery
{

void waitForScreens(int count)
{
    // Where there is none, Qt has a stand-in with no size.
    while (QGuiApplication::primaryScreen()->geometry().isEmpty() || QGuiApplication::screens().size() < count) {
        os::tellServiceManager("READY=1\nWATCHDOG=1");
        QEventLoop loop;
        QTimer::singleShot(std::chrono::milliseconds(500), &loop, &QEventLoop::quit);
        loop.exec();
    }
}

} // namespace pottery
