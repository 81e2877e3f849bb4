#include "kiosk/GlazeShelf.h"

namespace pottery
{

void GlazeShelf::glaze(Workpiece* workpiece, const QString& id) const
{
    if (const Glaze* found = m_library.find(id); found != nullptr && workpiece != nullptr)
        workpiece->decorator()->setGlaze(*found);
}

void GlazeShelf::dip(Workpiece* workpiece, const QString& id) const
{
    if (const Glaze* found = m_library.find(id); found != nullptr && workpiece != nullptr)
        workpiece->decorator()->setDip(found->opacity > 0 ? found : nullptr);
}

} // namespace pottery
