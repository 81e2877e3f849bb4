#pragma once

class QQmlEngine;

namespace pottery
{

/// Lets QML ask for `image://icon/NAME/RRGGBB` and for `image://pot/RRGGBB/PATH`, with the path percent-encoded.
void addPictureProviders(QQmlEngine& engine);

} // namespace pottery
