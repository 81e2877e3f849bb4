#pragma once

#include "storage/DataFolder.h"

#include <QLockFile>

namespace pottery
{

/// Keeps a second kiosk out of a data folder. A lock that a crash or a power cut has left behind stops nobody.
class FolderLock
{
public:
    /// Throws a FileError if another kiosk is running there. A folder that cannot be written needs no lock. One shelf
    /// may share a folder with one kiosk.
    explicit FolderLock(const DataFolder& folder, bool isForShelf = false);

private:
    QLockFile m_file;
};

} // namespace pottery
