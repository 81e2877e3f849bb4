#pragma once

#include "formats/Words.h"

namespace pottery
{

/// The format is described in docs/glazes.md. A pot file holds its glazes in the same form.
Glaze glazeFrom(const Field& root);
Glaze readGlaze(const QString& path);

/// `from` and `to` are returned as the file has them, which is at most `most`.
Border borderFrom(const Field& field, double most);

} // namespace pottery
