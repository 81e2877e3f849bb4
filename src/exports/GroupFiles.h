#pragma once

#include "exports/Keepsakes.h"
#include "formats/GroupFile.h"

#include <QUrl>

namespace pottery
{

/// Where phones find a group and its pots. Both are empty if nothing is public.
struct GroupLinks {
    QUrl group;
    std::function<QUrl(const QString& id)> pot = [](const QString&) { return QUrl(); };
};

inline constexpr const char* groupSheetName = "pots.pdf";

/// Fills a folder with a sheet to print, and with a folder for each kind of keepsake. Pots that staff have hidden or
/// deleted are left out. One that waits for approval, or is not on this kiosk, is among the task's problems.
void writeGroupFiles(const Group& group, const Museum& museum, const GroupLinks& links, const QString& folder,
                     FileTask& task);

} // namespace pottery
