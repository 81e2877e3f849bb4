#pragma once

#include "models/Problems.h"
#include "storage/Gallery.h"

namespace pottery
{

/// The UI thread's way into the gallery. It reports what goes wrong, and makes the index anew if that was at fault.
class GalleryConnection
{
public:
    using Work = std::function<void(Gallery&)>;

    /// `opened` is called whenever the index has been opened, and so may be empty or behind.
    GalleryConnection(DataFolder folder, Problems& problems, std::function<void()> opened);

    /// Returns what went wrong, or nothing. After a repair, `work` is tried again.
    Message attempt(const Work& work);
    /// The same for work that only reads, which an index that cannot be written does not stop. False if it failed.
    bool read(const Work& work);
    /// Treats what another connection has thrown as this one's own.
    void share(const std::exception_ptr& thrown);
    /// The same, but only if the index was at fault.
    void mendAfter(const std::exception_ptr& thrown);

private:
    DataFolder m_folder;
    Problems& m_problems;
    std::function<void()> m_opened;
    std::optional<Gallery> m_gallery;
    bool m_hasRebuilt = false;
};

} // namespace pottery
