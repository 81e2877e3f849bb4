#pragma once

#include <QStringList>

#include <concepts>
#include <vector>

namespace pottery
{

/// Words that are kept as data, and translated only when they are shown. It is used as a QString from `tr` would be.
class Message
{
public:
    Message() = default;
    /// Text that is the same in every language, such as a file's name.
    Message(QString literal) : m_words(std::move(literal)) {}
    Message(const char* literal) : m_words(literal) {}
    Message(char literal) : m_words(QChar(literal)) {}
    /// lupdate finds the words by this function's name.
    [[nodiscard]] static Message translate(const char* context, const char* english);

    /// Gives the next of %1 to %9 their values.
    template <std::convertible_to<Message>... Texts>
    requires(!std::is_arithmetic_v<Texts> && ...) [[nodiscard]] Message arg(const Texts&... texts) const
    {
        Message given = *this;
        (given.m_arguments.emplace_back(texts), ...);
        return given;
    }
    template <class Number>
    requires std::is_arithmetic_v<Number>
    [[nodiscard]] Message arg(Number number) const { return arg(QString::number(number)); }

    /// In the language that is installed now.
    [[nodiscard]] QString text() const;
    /// For whoever reads it away from the screen.
    [[nodiscard]] QString english() const;
    /// Of one that `naming` made, what follows the file's name.
    [[nodiscard]] Message cause() const { return m_words == "%1%2" ? m_arguments.at(1) : *this; }
    [[nodiscard]] bool isEmpty() const { return m_words.isEmpty(); }

    friend Message operator+(const Message& first, const Message& second) { return Message("%1%2").arg(first, second); }
    bool operator==(const Message& other) const;
    friend QDataStream& operator<<(QDataStream& stream, const Message& message);
    friend QDataStream& operator>>(QDataStream& stream, Message& message);

private:
    [[nodiscard]] QString filled(const QString& pattern, QString (Message::*wording)() const) const;

    /// Empty for a literal.
    QByteArray m_context;
    QString m_words;
    std::vector<Message> m_arguments;
};

using Messages = QList<Message>;

QStringList linesOf(const Messages& messages);

} // namespace pottery

/// Gives a class a `tr` that makes a Message. The build tells lupdate to read it as Q_DECLARE_TR_FUNCTIONS.
#define DECLARE_MESSAGES(context)                                                                                      \
public:                                                                                                                \
    static pottery::Message tr(const char* english)                                                                    \
    {                                                                                                                  \
        return pottery::Message::translate(#context, english);                                                         \
    }                                                                                                                  \
                                                                                                                       \
private:
