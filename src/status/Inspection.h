#pragma once

#include "status/Status.h"

namespace pottery
{

/// Reads the settings, the PIN, the content, the draft and every pot of a data folder, and changes nothing.
Status statusOf(const DataFolder& folder);

} // namespace pottery
