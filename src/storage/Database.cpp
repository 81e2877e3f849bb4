#include "storage/Database.h"

#include <QCoreApplication>
#include <QDir>
#include <QSqlDatabase>
#include <QSqlError>
#include <QUuid>

namespace pottery
{

Database::Database(QString path, const QStringList& schema)
    : m_path(std::move(path)), m_connection(QUuid::createUuid().toString())
{
    QDir().mkpath(QFileInfo(m_path).path()); // if this fails, opening says why
    QSqlDatabase::addDatabase("QSQLITE", m_connection).setDatabaseName(m_path);
    try {
        // So a reader never waits for a writer, and a power cut loses at most the last changes.
        run("PRAGMA journal_mode = WAL");
        run("PRAGMA synchronous = NORMAL");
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
    const QString message =
        m_path + ": " + QCoreApplication::translate("Database", "cannot be used (%1)").arg(error.databaseText());
    const bool hasOtherTables = error.databaseText().startsWith("no such column");
    if (const int code = error.nativeErrorCode().toInt() & 0xff;
        code == corrupt || code == notADatabase || hasOtherTables)
        throw DamagedDatabase(message);
    throw FileError(message);
}

void Database::rollBack()
{
    QSqlDatabase::database(m_connection).rollback();
}

void Database::remove(const QString& path)
{
    for (const char* ending : {"", "-wal", "-shm"})
        QFile::remove(path + ending);
}

} // namespace pottery
