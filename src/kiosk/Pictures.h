#pragma once

class QQmlEngine;

namespace pottery
{

class GlazeLibrary;

/// Lets QML ask for `image://icon/NAME/RRGGBB`, `image://motif/NAME/RRGGBB`, `image://swatch/ID` and
/// `image://pot/PATH`, with the path percent-encoded. The library must outlive the engine.
void addPictureProviders(QQmlEngine& engine, const GlazeLibrary& glazes);

} // namespace pottery
