#pragma once

#include <QImage>

#include <functional>

namespace pottery
{

/// Runs `work` with an application that has fonts and threads, and needs no display.
void withoutDisplay(const std::function<void()>& work);

/// Opens the display, and writes what `draw` returns in the format that the file's name ends with.
void writePicture(const QString& path, const std::function<QImage()>& draw);

} // namespace pottery
