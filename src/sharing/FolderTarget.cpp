#include "sharing/Target.h"

#include <filesystem>

namespace pottery
{
namespace
{

class FolderTarget : public Target
{
    DECLARE_MESSAGES(FolderTarget)

public:
    explicit FolderTarget(const QString& path) : m_root(path) {}

    void put(const QString& path, const QByteArray& bytes) override
    {
        const QString file = pathOf(path);
        makeFolderFor(file);
        writeFile(file, bytes);
    }

    std::optional<QByteArray> get(const QString& path, int mostMegabytes) override
    {
        const QFileInfo file(pathOf(path));
        std::error_code error;
        if (!std::filesystem::is_regular_file(file.filesystemFilePath(), error)) {
            checkIsOnlyMissing(file, error);
            return {};
        }
        return readBytes(file.filePath(), mostMegabytes);
    }

    QStringList list(const QString& folder) override
    {
        const QFileInfo path(pathOf(folder));
        QStringList names;
        std::error_code error;
        for (std::filesystem::directory_iterator entry(path.filesystemFilePath(), error), end; !error && entry != end;
             entry.increment(error))
            names.append(QFileInfo(entry->path()).fileName());
        checkIsOnlyMissing(path, error);
        return names;
    }

    void removeFolder(const QString& folder) override
    {
        const QString path = pathOf(folder);
        // Whatever a link points to is not the gallery's to remove.
        if (!(QFileInfo(path).isSymLink() ? QFile::remove(path) : QDir(path).removeRecursively()))
            throw ServerTrouble(path + ": " + tr("cannot be removed"));
    }

private:
    /// What cannot be read must not pass for empty, which is why QDir does not do the listing.
    static void checkIsOnlyMissing(const QFileInfo& path, std::error_code error)
    {
        if (error && error != std::errc::no_such_file_or_directory) {
            throw ServerTrouble(
                path.filePath() + ": " +
                Message::translate("Files", "cannot be read (%1)").arg(QString::fromStdString(error.message())));
        }
    }

    /// The folder itself is never made: if it is missing, its drive is.
    [[nodiscard]] QString pathOf(const QString& inner) const
    {
        if (!QFileInfo(m_root.path()).isDir())
            throw ServerTrouble(tr("The folder is not there. Is its drive connected?"));
        return m_root.filePath(inner);
    }

    QDir m_root;
};

} // namespace

std::unique_ptr<Target> folderTarget(const QString& path)
{
    return std::make_unique<FolderTarget>(path);
}

} // namespace pottery
