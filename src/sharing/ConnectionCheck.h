#pragma once

#include "sharing/Target.h"

namespace pottery
{

/// Tries all that a pot's life needs of a target, with dummy files in `potFolder` and beside the gallery's others, and
/// leaves none of them. With a `publicAddress`, it also reads them as a phone would. ServerTrouble says what failed.
void checkConnection(Target& target, const QString& potFolder, const QUrl& publicAddress, const std::stop_token& stop);

} // namespace pottery
