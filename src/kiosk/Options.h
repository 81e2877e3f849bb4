#pragma once

#include <QSize>
#include <QStringList>

#include <optional>

namespace pottery
{

/// What `pottery-kiosk` was asked for on its command line.
struct Options {
    QString dataDir;
    QSize window{1280, 720};
    bool kiosk = false;
    /// This and `quality` are empty to leave them to the settings.
    QString language;
    /// Empty for the usual beginning.
    QString start;
    QString open;
    QString quality;
    /// `opengl`, `gles` or `vulkan`. Empty to leave it to Qt.
    QString graphics;
    bool shelf = false;
    /// The shelf is only for a second screen, beside a kiosk on the first.
    bool secondScreen = false;
    bool hasWindowSize = false;
};

struct ParsedOptions {
    Options options;
    /// If set, print `message` and exit with this.
    std::optional<int> exitCode;
    QString message;
};

ParsedOptions parseOptions(const QStringList& arguments);

} // namespace pottery
