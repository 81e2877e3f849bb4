#include "cli/Pictures.h"

#include "formats/Files.h"

#include <QBuffer>
#include <QFileInfo>
#include <QGuiApplication>

#include <iostream>

namespace pottery
{

void writePicture(const QString& path, const std::function<QImage()>& draw)
{
    // Qt aborts when it finds no display. This turns that into an ordinary failure.
    static QString target;
    target = path;
    const QtMessageHandler usual =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext&, const QString&) {
            if (type != QtFatalMsg)
                return;
            std::cerr << "pottery: " << target.toStdString() << ": drawing needs a display; with none, use xvfb-run\n";
            std::_Exit(1);
        });
    int count = 1;
    std::string name = "pottery";
    std::array<char*, 2> arguments{name.data(), nullptr};
    const QGuiApplication application(count, arguments.data());
    qInstallMessageHandler(usual);

    constexpr int jpegQuality = 90;
    const QByteArray format = QFileInfo(path).suffix().toLower().toLatin1();
    QBuffer bytes;
    if (!naming(path, draw).save(&bytes, format.constData(), format == "png" ? -1 : jpegQuality))
        throw FileError(path + ": cannot be written as a picture");
    writeFile(path, bytes.data());
}

} // namespace pottery
