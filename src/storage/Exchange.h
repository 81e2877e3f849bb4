#pragma once

#include "storage/DataFolder.h"
#include "storage/FileTask.h"

namespace pottery
{

/// Copies all pots that are not hidden or deleted into a new folder in `destination`.
void exportPots(const DataFolder& folder, const QString& destination, FileTask& task);
/// `source` is a pot file, or a folder of them.
void importPots(const DataFolder& folder, const QString& source, FileTask& task);

/// Takes the glazes, pieces, traditions, motifs and translations that are sound from a file or a folder. Any other file
/// is a problem, and so is whatever is then wrong with the content as a whole.
void importContent(const DataFolder& folder, const QString& source, FileTask& task);
/// Adds a pot's shape to the pieces that visitors can copy. `ware` is the id of a glaze, or empty.
void addPiece(const DataFolder& folder, const Outline& outline, const QString& name, const QString& ware);

} // namespace pottery
