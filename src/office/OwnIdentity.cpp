#include "office/OwnIdentity.h"

#include "formats/Files.h"

namespace pottery
{

OwnIdentity::OwnIdentity(DataFolder folder, Problems& problems) : m_folder(std::move(folder))
{
    try {
        if (const std::optional<Identity> known = Identity::in(m_folder)) {
            m_identity = *known;
            m_isStored = true;
        }
    } catch (const FileError& error) {
        problems.report(Problem::Code::Reporting, error.message());
        m_folder.setAside(m_folder.identityPath());
    }
    isLasting();
}

QString OwnIdentity::rename(const QString& name)
{
    const Identity renamed{m_identity.id,
                           name.trimmed().isEmpty() ? Identity::fresh().name : name.simplified().left(72)};
    try {
        renamed.storeIn(m_folder);
    } catch (const FileError& error) {
        return error.message().text();
    }
    m_identity = renamed;
    m_isStored = true;
    emit changed();
    return {};
}

bool OwnIdentity::isLasting()
{
    return m_isStored || rename(m_identity.name).isEmpty();
}

} // namespace pottery
