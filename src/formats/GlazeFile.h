#pragma once

#include "clay/Glaze.h"
#include "formats/Json.h"

namespace pottery
{

/// The format is described in docs/glazes.md. A pot file holds its glazes in the same form.
Glaze glazeFrom(const Field& root);
Glaze readGlaze(const QString& path);

/// `from` and `to` are returned as the file has them, which is at most `most`.
Border borderFrom(const Field& field, double most);

/// In a language if the file has that, and otherwise the English, through the program's own translations.
QString inLanguage(const Words& words, const QString& language);

} // namespace pottery
