#pragma once

#include <QUrl>

namespace pottery
{

/// Where pots are shared.
struct Address {
    enum class Kind { Folder, WebDav, S3 };

    Kind kind = Kind::Folder;
    /// A local file's for a folder, and otherwise http or https. Its path has no slash at the end.
    QUrl url;
};

/// Reads a folder's full path, `http(s)://host/path`, `s3+http(s)://host/bucket` or `s3+http(s)://bucket.host`.
/// A refusal is a FileError that does not quote the text, which may have a password in it.
Address addressFrom(const QString& text);
/// Reads `http(s)://host/path` alone.
QUrl webAddressFrom(const QString& text);

} // namespace pottery
