#pragma once

#include "formats/Files.h"

#include <nlohmann/json_fwd.hpp>

#include <memory>
#include <set>
#include <span>
#include <string_view>
#include <vector>

namespace pottery
{

/// A value in a JSON document that knows where it is, so that every refusal names its field.
/// Whatever is asked of it that it cannot give throws a FileError.
class Field
{
    DECLARE_MESSAGES(Field)

public:
    static constexpr int deepestNesting = 16;

    static Field parse(const QString& text);
    /// For a file that a curator has typed. It must be UTF-8, and its keys may be in any letter case.
    static Field parseContent(const QString& text);
    /// Once such a file has been read, adds a line about the keys that nobody asked for. `remarks` may be null.
    void remarkOnUnknownKeys(const QString& file, Messages* remarks) const;
    [[nodiscard]] static Message notUtf8();

    /// Refuses a document whose `version` is above `newest`.
    void checkVersion(int newest) const;

    /// A key whose value is null counts as missing.
    [[nodiscard]] bool has(const char* key) const;
    [[nodiscard]] Field operator[](const char* key) const;
    [[nodiscard]] std::vector<Field> list(size_t fewest, size_t most) const;
    /// A list of whole numbers from 0 to `largest`, read far more quickly than item by item.
    [[nodiscard]] std::vector<int> integers(size_t most, int largest) const;
    [[nodiscard]] std::vector<std::string> keys() const;
    [[nodiscard]] bool isObject() const;
    [[nodiscard]] bool isText() const;
    /// This value as compact JSON, with its keys sorted.
    [[nodiscard]] std::string json() const;
    [[nodiscard]] double number(double least, double most) const;
    [[nodiscard]] qint64 integer(qint64 least, qint64 most) const;
    [[nodiscard]] bool flag() const;
    [[nodiscard]] bool is(std::string_view text) const;
    [[nodiscard]] std::string text(size_t longest) const;
    /// The index of this text among `names`, in any letter case.
    [[nodiscard]] size_t choice(std::span<const std::string_view> names) const;

    [[noreturn]] void refuse(const Message& cause) const;

private:
    using Asked = std::set<const nlohmann::json*>;

    Field(std::shared_ptr<const nlohmann::json> value, QString path, std::shared_ptr<Asked> asked);
    [[nodiscard]] QStringList unaskedKeys() const;
    [[nodiscard]] QString pathOf(const char* key) const;
    [[nodiscard]] Field itemAt(size_t index) const;

    std::shared_ptr<const nlohmann::json> m_value;
    QString m_path;
    std::shared_ptr<Asked> m_asked;
};

} // namespace pottery
