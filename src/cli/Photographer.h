#pragma once

#include "clay/Pot.h"

#include <QImage>
#include <QQuickView>

namespace pottery
{

/// Renders pots on their plinth, by the kiosk's own scene, with no window on the screen. It needs a display.
class Photographer
{
public:
    explicit Photographer(QSize size);

    /// The captions stand under the pot, if they are given.
    QImage picture(const Pot& pot, const QString& caption = {}, const QString& chineseCaption = {});

private:
    QQuickView m_view;
    QSize m_size;
};

} // namespace pottery
