#pragma once

#include "storage/DataFolder.h"
#include "storage/Errand.h"

namespace pottery
{

/// Copies the data folder into a new folder in `destination`. The PIN stays behind, and so do the index and the draft.
void backUp(const DataFolder& folder, const QString& destination, Errand& errand);

/// Brings back a backup's settings and content, and the pots and counts that are missing. It removes nothing.
void restore(const DataFolder& folder, const QString& backup, Errand& errand);

} // namespace pottery
