#include "formats/Message.h"

#include <QCoreApplication>
#include <QDataStream>

namespace pottery
{

Message Message::translate(const char* context, const char* english)
{
    Message message(english);
    message.m_context = context;
    return message;
}

QString Message::text() const
{
    return filled(m_context.isEmpty() ? m_words
                                      : QCoreApplication::translate(m_context.data(), m_words.toUtf8().data()),
                  &Message::text);
}

QString Message::english() const
{
    return filled(m_words, &Message::english);
}

QString Message::filled(const QString& pattern, QString (Message::*wording)() const) const
{
    // In one pass, unlike a chain of QString::arg, so that a %2 in a file's name stays as it is.
    QString words;
    for (qsizetype i = 0; i < pattern.size(); ++i) {
        const int number = pattern[i] == '%' && i + 1 < pattern.size() ? pattern[i + 1].digitValue() : 0;
        if (number >= 1 && number <= std::ssize(m_arguments)) {
            words += (m_arguments[number - 1].*wording)();
            ++i;
        } else {
            words += pattern[i];
        }
    }
    return words;
}

// Written out, because Clang 14 crashes on a defaulted comparison of a class that holds itself.
bool Message::operator==(const Message& other) const
{
    return m_context == other.m_context && m_words == other.m_words && m_arguments == other.m_arguments;
}

QDataStream& operator<<(QDataStream& stream, const Message& message)
{
    return stream << message.m_context << message.m_words
                  << Messages(message.m_arguments.begin(), message.m_arguments.end());
}

QDataStream& operator>>(QDataStream& stream, Message& message)
{
    Messages arguments;
    stream >> message.m_context >> message.m_words >> arguments;
    message.m_arguments.assign(arguments.begin(), arguments.end());
    return stream;
}

QStringList linesOf(const Messages& messages)
{
    QStringList lines;
    for (const Message& message : messages)
        lines.append(message.text());
    return lines;
}

} // namespace pottery
