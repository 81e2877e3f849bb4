#include "storage/Pin.h"

#include "formats/Json.h"

#include <QPasswordDigestor>
#include <QRegularExpression>
#include <QUuid>
#include <nlohmann/json.hpp>

namespace pottery
{
namespace
{

constexpr int formatVersion = 1;
constexpr int hashBytes = 32;
constexpr int mostTries = 1000;

} // namespace

bool Pin::isSet(const DataFolder& folder)
{
    return QFile::exists(folder.pinPath());
}

void Pin::set(const DataFolder& folder, const QString& digits)
{
    if (digits.size() < fewestDigits || digits.size() > mostDigits || digits.contains(QRegularExpression("[^0-9]")))
        throw FileError(tr("A PIN has %1 to %2 digits.").arg(fewestDigits).arg(mostDigits));
    Pin pin;
    pin.m_path = folder.pinPath();
    pin.m_salt = QUuid::createUuid().toRfc4122();
    pin.m_hash = pin.hashOf(digits);
    makeFolderFor(pin.m_path);
    pin.write();
}

Pin::Pin(const DataFolder& folder) : m_path(folder.pinPath())
{
    naming(m_path, [&] {
        const Field root = Field::parse(readText(m_path, 1));
        root.checkVersion(formatVersion);
        m_rounds = static_cast<int>(root["rounds"].integer(1, 10'000'000));
        m_salt = QByteArray::fromHex(QByteArray::fromStdString(root["salt"].text(128)));
        m_hash = QByteArray::fromHex(QByteArray::fromStdString(root["pbkdf2_sha256"].text(128)));
        m_wrongTries = static_cast<int>(root["wrong_tries"].integer(0, mostTries));
    });
}

QByteArray Pin::hashOf(const QString& digits) const
{
    return QPasswordDigestor::deriveKeyPbkdf2(QCryptographicHash::Sha256, digits.toUtf8(), m_salt, m_rounds, hashBytes);
}

bool Pin::matches(const QString& digits) const
{
    return m_hash.size() == hashBytes && hashOf(digits) == m_hash;
}

void Pin::setWrongTries(int tries)
{
    m_wrongTries = std::min(tries, mostTries);
    write();
}

int Pin::secondsToWaitAfter(int wrongTries)
{
    constexpr int longest = 15 * 60;
    return wrongTries == 0 ? 0 : std::min(longest, 1 << std::min(wrongTries - 1, 16));
}

void Pin::write() const
{
    const nlohmann::ordered_json root{{"version", formatVersion},
                                      {"rounds", m_rounds},
                                      {"salt", m_salt.toHex().toStdString()},
                                      {"pbkdf2_sha256", m_hash.toHex().toStdString()},
                                      {"wrong_tries", m_wrongTries}};
    writeFile(m_path, QByteArray::fromStdString(root.dump(2) + '\n'), Readers::Owner);
}

} // namespace pottery
