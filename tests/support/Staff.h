#pragma once

#include "support/RunningKiosk.h"
#include "support/Servers.h"

#include <QRegularExpression>
#include <QTest>

namespace pottery
{

/// Presses a button that asks for a folder, gives it one, and waits for the job's end.
inline void carry(RunningKiosk& kiosk, const QString& button, const QString& folder, const QString& outcome)
{
    kiosk.tap(button);
    kiosk.browseTo(folder);
    kiosk.tap("useFolder");
    if (button == "restore")
        kiosk.tap("confirm");
    kiosk.awaitButton("close");
    QVERIFY2(kiosk.shows(outcome), qPrintable(button));
    kiosk.tap("close");
}

inline QString onlyEntryOf(const QTemporaryDir& folder, const QString& pattern)
{
    return folder.filePath(QDir(folder.path()).entryList({pattern}).join('|'));
}

/// What the QR codes in a picture's file say.
inline QStringList scanned(const QString& picture)
{
    QStringList links;
    for (const QRegularExpressionMatch& match :
         QRegularExpression("QR-Code:(.*)").globalMatch(outputOf("zbarimg", {"--quiet", "--nodbus", picture})))
        links.append(match.captured(1));
    return links;
}

inline QString scan(const RunningKiosk& kiosk)
{
    const QTemporaryDir folder;
    kiosk.window()->grabWindow().save(folder.filePath("screen.png"));
    return scanned(folder.filePath("screen.png")).value(0);
}

/// From the attract screen, and back to it. Returns its code.
inline QString keepAPot(RunningKiosk& kiosk, const QString& glaze = "ding")
{
    kiosk.evaluate("Access.calm = true");
    kiosk.tapEach({"begin", "toWheel", "toGlaze", "glaze-" + glaze, "toKiln", "light", "skip", "save", "confirm"});
    kiosk.awaitButton("another");
    QString code = kiosk.flow().code();
    kiosk.flow().abandon();
    return code;
}

} // namespace pottery
