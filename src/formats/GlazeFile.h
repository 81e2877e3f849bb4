#pragma once

#include "formats/Message.h"
#include "formats/Words.h"

namespace pottery
{

/// The format is described in docs/glazes.md. A pot file holds its glazes in the same form.
Glaze glazeFrom(const Field& root);
/// `remarks` gets a line for what is amiss but does not stop it from being used.
Glaze readGlaze(const QString& path, Messages* remarks = nullptr);

/// `from` and `to` are returned as the file has them, which is at most `most`.
Border borderFrom(const Field& field, double most);

} // namespace pottery
