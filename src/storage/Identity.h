#pragma once

#include "storage/DataFolder.h"

namespace pottery
{

/// What tells this kiosk from the others. No backup has it, and a data folder that is copied to another PC gets a new
/// one. Whatever cannot be done throws a FileError.
struct Identity {
    /// A UUID4.
    QString id;
    QString name;

    [[nodiscard]] static Identity fresh();
    /// Nothing if the folder has none for this PC.
    [[nodiscard]] static std::optional<Identity> in(const DataFolder& folder);
    void storeIn(const DataFolder& folder) const;
};

} // namespace pottery
