#pragma once

#include "clay/Pot.h"
#include "models/Settings.h"

#include <QImage>
#include <QQuickView>
#include <QTemporaryDir>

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
    /// The scene asks for settings, and gets the usual ones.
    QTemporaryDir m_folder;
    Problems m_problems;
    Settings m_settings{DataFolder(m_folder.path()), m_problems};
    QQuickView m_view;
    QSize m_size;
};

} // namespace pottery
