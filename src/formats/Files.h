#pragma once

#include "formats/Message.h"

#include <stdexcept>

namespace pottery
{

/// Something is wrong with a file or with what was asked of it. The message is one line.
class FileError : public std::runtime_error
{
public:
    explicit FileError(Message message)
        : std::runtime_error(message.text().toStdString()), m_message(std::move(message))
    {
    }

    [[nodiscard]] const Message& message() const { return m_message; }

private:
    Message m_message;
};

/// What anything that was thrown has to say.
Message messageOf(const std::exception_ptr& thrown);

/// Runs `work`, and puts the file's name before any FileError that comes of it.
template <class Work>
auto naming(const QString& path, Work work)
{
    try {
        return work();
    } catch (const FileError& error) {
        throw FileError(path + ": " + error.message());
    }
}

/// Refuses a file past `mostMegabytes`.
QByteArray readBytes(const QString& path, int mostMegabytes);
/// The same as text, in UTF-8 or the encoding that its byte order mark names.
QString readText(const QString& path, int mostMegabytes);

enum class Readers { Any, Owner };

/// Replaces a file whole or not at all. Once this returns, it is on the disk.
void writeFile(const QString& path, const QByteArray& bytes, Readers readers = Readers::Any);
/// Makes the folders that a file needs, so that they outlast a power cut. If it cannot, writing the file says why.
void makeFolderFor(const QString& file);

/// Makes the folders that `to` needs. It does not replace a file.
void copyFile(const QString& from, const QString& to);

/// A user's text, cut short and kept to one line, for quoting in a message.
QString excerpt(const QString& text);

} // namespace pottery
