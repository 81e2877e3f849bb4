#pragma once

#include "formats/Files.h"

#include <QSqlQuery>
#include <QVariant>

namespace pottery
{

/// The file is not a sound database with the expected tables, as opposed to one on a full or locked disk.
class DamagedDatabase : public FileError
{
public:
    using FileError::FileError;
};

/// The file was deleted while it was open. A new connection makes it again.
class DeletedDatabase : public FileError
{
public:
    using FileError::FileError;
};

/// A connection to an SQLite file, for one thread. Whatever fails throws a FileError.
class Database
{
public:
    /// Read-only access works on a full or read-only disk. It sees what was there at the last checkpoint and takes no
    /// lock, so it is for a moment only.
    enum class Access { ReadWrite, ReadOnly };

    /// Makes the file if it is missing. The `schema` runs every time, so its statements say IF NOT EXISTS.
    Database(QString path, const QStringList& schema, Access access = Access::ReadWrite);
    Database(const Database&) = delete;
    Database& operator=(const Database&) = delete;
    ~Database();

    QSqlQuery run(const QString& statement, const QVariantList& values = {});
    /// The first column of the first row, or an invalid value if there is none.
    QVariant value(const QString& statement, const QVariantList& values = {});

    /// Makes all of `work`'s changes or none.
    template <class Work>
    void together(Work work)
    {
        run("BEGIN IMMEDIATE");
        try {
            work();
            run("COMMIT");
        } catch (...) {
            rollBack();
            throw;
        }
    }

    /// Moves the changes from the journal into the file, where read-only access finds them. On a full disk they stay as
    /// they are.
    void checkpoint();

    /// Deletes a database's files. A connection that is still open to them then throws DeletedDatabase.
    static void remove(const QString& path);

private:
    void rollBack();
    [[noreturn]] void fail(const QSqlError& error) const;

    QString m_path;
    QString m_connection;
    /// Of the file that was opened. SQLite would go on using one that has been deleted, and say nothing.
    quint64 m_identity = 0;
};

} // namespace pottery
