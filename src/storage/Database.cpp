#include "storage/Database.h"
#include "system/System.h"

#include <QDir>
#include <QSqlDatabase>
#include <QSqlError>
#include <QStorageInfo>
#include <QUrl>
#include <QUuid>

#include <cstring>
#include <mutex>

namespace pottery
{
namespace
{

/// Held while files are opened or removed, or one thread could remove the journal of a file that another is making.
std::recursive_mutex opening;

/// SQLite calls a disk that is full or read-only "disk I/O error" or "unable to open database file".
QString causeOf(const QSqlError& error, const QString& path)
{
    const QStorageInfo disk(QFileInfo(path).path());
    if (disk.isValid() && (disk.isReadOnly() || disk.bytesAvailable() < 65'536))
        return QString::fromLocal8Bit(std::strerror(disk.isReadOnly() ? EROFS : ENOSPC));
    return error.databaseText();
}

} // namespace

Database::Database(QString path, const QStringList& schema, Access access)
    : m_path(std::move(path)), m_connection(QUuid::createUuid().toString())
{
    if (access == Access::ReadOnly) {
        QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", m_connection);
        database.setConnectOptions("QSQLITE_OPEN_URI;QSQLITE_OPEN_READONLY");
        database.setDatabaseName(QUrl::fromLocalFile(QFileInfo(m_path).absoluteFilePath()).toEncoded() +
                                 "?immutable=1");
        return;
    }
    const std::lock_guard lock(opening);
    makeFolderFor(m_path);
    if (!QFile::exists(m_path))
        remove(m_path); // the journal of a deleted file must not pass for the new one's
    QSqlDatabase::addDatabase("QSQLITE", m_connection).setDatabaseName(m_path);
    try {
        // So a reader never waits for a writer, and a power cut loses at most the last changes.
        run("PRAGMA journal_mode = WAL");
        run("PRAGMA synchronous = NORMAL");
        m_identity = os::fileIdentity(m_path);
        for (const QString& statement : schema)
            run(statement);
    } catch (const FileError&) {
        QSqlDatabase::removeDatabase(m_connection);
        throw;
    }
}

Database::~Database()
{
    QSqlDatabase::removeDatabase(m_connection);
}

QSqlQuery Database::run(const QString& statement, const QVariantList& values)
{
    if (m_identity != 0 && os::fileIdentity(m_path) != m_identity) {
        throw DeletedDatabase(
            m_path + ": " +
            Message::translate("Database", "was deleted while the kiosk was running, and is being made again"));
    }
    const QSqlDatabase database = QSqlDatabase::database(m_connection);
    if (!database.isOpen())
        fail(database.lastError());
    QSqlQuery query(database);
    query.setForwardOnly(true);
    if (!query.prepare(statement))
        fail(query.lastError());
    for (const QVariant& value : values)
        query.addBindValue(value);
    if (!query.exec())
        fail(query.lastError());
    return query;
}

QVariant Database::value(const QString& statement, const QVariantList& values)
{
    QSqlQuery query = run(statement, values);
    return query.next() ? query.value(0) : QVariant();
}

void Database::fail(const QSqlError& error) const
{
    constexpr int corrupt = 11;
    constexpr int notADatabase = 26;
    const Message message =
        m_path + ": " + Message::translate("Database", "cannot be used (%1)").arg(causeOf(error, m_path));
    const bool hasOtherTables = error.databaseText().startsWith("no such column");
    if (const int code = error.nativeErrorCode().toInt() & 0xff;
        code == corrupt || code == notADatabase || hasOtherTables)
        throw DamagedDatabase(message);
    throw FileError(message);
}

void Database::checkpoint()
{
    QSqlQuery(QSqlDatabase::database(m_connection)).exec("PRAGMA wal_checkpoint(PASSIVE)");
}

void Database::rollBack()
{
    QSqlDatabase::database(m_connection).rollback();
}

void Database::remove(const QString& path)
{
    const std::lock_guard lock(opening);
    for (const char* ending : {"", "-wal", "-shm"})
        QFile::remove(path + ending);
}

} // namespace pottery
