#pragma once

#include "exports/Keepsakes.h"
#include "formats/GroupFile.h"

namespace pottery
{

/// The page that a teacher's link opens. It leads to each pot's own, so it expects to be in `pots/groups/ID/`.
QByteArray groupPage(const Group& group, const Museum& museum);

/// In the order of their codes.
QStringList potsOf(const Group& group);
/// In two halves, as the kiosk showed it.
QString spacedCode(const QString& code);

} // namespace pottery
