#include "cli/Pictures.h"

#include "formats/Files.h"
#include "glaze/Encoded.h"

#include <QFileInfo>
#include <QGuiApplication>
#include <QLoggingCategory>

#include <iostream>

namespace pottery
{

void withoutDisplay(const std::function<void()>& work)
{
    std::array<std::string, 3> words{"pottery", "-platform", "offscreen"};
    std::array<char*, 4> arguments{words[0].data(), words[1].data(), words[2].data(), nullptr};
    int count = words.size();
    QLoggingCategory::setFilterRules("default.warning=false"); // such as that there is no XDG_RUNTIME_DIR
    const QGuiApplication application(count, arguments.data());
    work();
}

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
    const QByteArray bytes = encoded(naming(path, draw), format.constData(), format == "png" ? -1 : jpegQuality);
    if (bytes.isEmpty())
        throw FileError(path + ": cannot be written as a picture");
    writeFile(path, bytes);
}

} // namespace pottery
