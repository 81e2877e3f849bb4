#include "staff/FolderView.h"

#include <QRegularExpression>
#include <QStorageInfo>

namespace pottery
{
namespace
{

/// Each is a name and a path.
QList<std::pair<QString, QString>> places()
{
    static const QRegularExpression removable("^(/media/|/run/media/|/mnt(/[^/]+)?$|[D-Z]:)");
    QList<std::pair<QString, QString>> found;
    for (const QStorageInfo& volume : QStorageInfo::mountedVolumes()) {
        if (volume.rootPath().contains(removable))
            found.append({volume.displayName().section('/', -1, -1, QString::SectionSkipEmpty), volume.rootPath()});
    }
    found.append({FolderView::tr("Home folder"), QDir::homePath()});
    found.append({FolderView::tr("This PC"), QDir::rootPath()});
    return found;
}

} // namespace

FolderView::FolderView(QObject* parent) : QObject(parent)
{
    connect(this, &FolderView::setupChanged, this, &FolderView::refresh);
}

void FolderView::refresh()
{
    m_names.clear();
    m_paths.clear();
    const auto list = [this](const QStringList& patterns, QDir::Filters kinds) {
        for (const QFileInfo& entry : QDir(m_path).entryInfoList(patterns, kinds, QDir::IgnoreCase)) {
            m_names.append(entry.fileName());
            m_paths.append(entry.filePath());
        }
    };
    if (m_path.isEmpty()) {
        for (const auto& [name, path] : places()) {
            m_names.append(name);
            m_paths.append(path);
        }
    } else {
        list({}, QDir::Dirs | QDir::NoDotAndDotDot);
    }
    m_folders = static_cast<int>(m_names.size());
    if (!m_path.isEmpty() && !m_patterns.isEmpty())
        list(m_patterns, QDir::Files);
    emit changed();
}

void FolderView::goUp()
{
    const bool isPlace = std::ranges::any_of(places(), [this](const auto& place) { return place.second == m_path; });
    m_path = isPlace ? QString() : QFileInfo(m_path).path();
    emit setupChanged();
}

} // namespace pottery
