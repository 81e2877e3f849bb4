#pragma once

class QQmlEngine;

namespace pottery
{

class GalleryShelf;
class GlazeLibrary;
class PieceLibrary;

/// Lets QML ask for `image://icon/NAME/RRGGBB`, `image://motif/NAME/RRGGBB`, `image://swatch/ID`,
/// `image://piece/INDEX` and `image://pot/PATH`, with the path percent-encoded. The sources must outlive the engine.
void addPictureProviders(QQmlEngine& engine, const GlazeLibrary& glazes, const PieceLibrary& pieces,
                         GalleryShelf& gallery);

} // namespace pottery
