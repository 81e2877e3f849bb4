#pragma once

#include "kiosk/GalleryShelf.h"
#include "kiosk/GlazeShelf.h"
#include "kiosk/Options.h"
#include "kiosk/PieceShelf.h"

#include <QQmlApplicationEngine>

class QQuickWindow;

namespace pottery
{

/// The running exhibit: the QML, and all that it needs. The program and the tests both start it through this.
class Kiosk
{
public:
    explicit Kiosk(const Options& options);

    /// Null if the QML could not be loaded, which the engine has then explained.
    [[nodiscard]] QQuickWindow* window() const;
    [[nodiscard]] QQmlEngine& engine() { return m_engine; }

private:
    Problems m_problems;
    GalleryShelf m_gallery;
    GlazeShelf m_glazes;
    PieceShelf m_pieces;
    QQmlApplicationEngine m_engine;
};

} // namespace pottery
