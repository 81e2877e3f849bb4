#pragma once

#include "storage/DataFolder.h"
#include "storage/FileTask.h"

namespace pottery
{

/// Copies the data folder into a new folder in `destination`. The PIN stays behind, and so do the kiosk's identity, the
/// index and the draft.
void backUp(const DataFolder& folder, const QString& destination, FileTask& task);

/// Brings back a backup's settings and content, and the pots and counts that are missing. It removes nothing.
void restore(const DataFolder& folder, const QString& backup, FileTask& task);

} // namespace pottery
