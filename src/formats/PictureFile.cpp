#include "formats/PictureFile.h"

#include "formats/Files.h"

#include <QImageReader>

namespace pottery
{
namespace
{

struct PictureFile {
    DECLARE_MESSAGES(PictureFile)
};

} // namespace

QImage readPicture(const QString& path, QSize most)
{
    QImageReader reader(path);
    reader.setAutoTransform(true);
    const QSize size = reader.size();
    if (reader.transformation().testFlag(QImageIOHandler::TransformationRotate90))
        most.transpose(); // it is scaled before it is turned
    if (reader.format().startsWith("svg") || size.boundedTo(most) != size)
        reader.setScaledSize(size.scaled(most, Qt::KeepAspectRatio).expandedTo({1, 1}));
    const qint64 mostPixels = (qint64{QImageReader::allocationLimit()} << 20) / 4;
    // These two are made smaller as they are read, so they never need the room.
    const bool scalesItself = reader.format() == "jpeg" || reader.format().startsWith("svg");
    if (!scalesItself && qint64{size.width()} * size.height() > mostPixels) {
        throw FileError(path + ": " +
                        PictureFile::tr("is too large to load, at %1 by %2 pixels. Make it smaller")
                            .arg(size.width())
                            .arg(size.height()));
    }
    QImage picture = reader.read();
    if (picture.isNull())
        throw FileError(path + ": " +
                        PictureFile::tr("is not a picture that can be read (%1)").arg(reader.errorString()));
    return picture;
}

} // namespace pottery
