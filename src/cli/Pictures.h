#pragma once

#include <QImage>

#include <functional>

namespace pottery
{

/// Opens the display, and writes what `draw` returns in the format that the file's name ends with.
void writePicture(const QString& path, const std::function<QImage()>& draw);

} // namespace pottery
