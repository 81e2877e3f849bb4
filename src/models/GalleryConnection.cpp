#include "models/GalleryConnection.h"

namespace pottery
{

GalleryConnection::GalleryConnection(DataFolder folder, Problems& problems, std::function<void()> opened)
    : m_folder(std::move(folder)), m_problems(problems), m_opened(std::move(opened))
{
}

Message GalleryConnection::attempt(const Work& work)
{
    try {
        if (!m_gallery) {
            m_gallery.emplace(m_folder);
            m_opened();
        }
        work(*m_gallery);
        return {};
    } catch (const DeletedDatabase& error) {
        m_problems.report(Problem::Code::Gallery, error.message());
        m_gallery.reset();
        return attempt(work);
    } catch (const DamagedDatabase& error) {
        m_problems.report(Problem::Code::Gallery, error.message());
        if (std::exchange(m_hasRebuilt, true))
            return error.message();
        m_gallery.reset();
        Database::remove(m_folder.indexPath());
        return attempt(work);
    } catch (...) {
        Message problem = messageOf(std::current_exception());
        m_problems.report(Problem::Code::Gallery, problem);
        return problem;
    }
}

bool GalleryConnection::read(const Work& work)
{
    if (const bool isDone = attempt(work).isEmpty(); isDone || m_gallery)
        return isDone;
    try {
        Gallery gallery(m_folder, Database::Access::ReadOnly);
        work(gallery);
        return true;
    } catch (const FileError&) {
        return false; // the attempt has said why
    }
}

void GalleryConnection::share(const std::exception_ptr& thrown)
{
    attempt([&, isFirstTry = true](Gallery&) mutable {
        if (std::exchange(isFirstTry, false))
            std::rethrow_exception(thrown);
    });
}

void GalleryConnection::mendAfter(const std::exception_ptr& thrown)
{
    try {
        std::rethrow_exception(thrown);
    } catch (const DeletedDatabase&) {
        share(thrown);
    } catch (const DamagedDatabase&) {
        share(thrown);
    } catch (...) {
        return; // the next try says so, if it fails too
    }
}

} // namespace pottery
