#pragma once

#include "storage/DataFolder.h"

namespace pottery
{

/// The staff's PIN, as `pin.json` holds it. Whatever cannot be done throws a FileError.
class Pin
{
    DECLARE_MESSAGES(Pin)

public:
    static constexpr int fewestDigits = 4;
    static constexpr int mostDigits = 12;

    /// True even if the file is damaged, so that damage never lets someone choose a new PIN.
    [[nodiscard]] static bool isSet(const DataFolder& folder);
    static void set(const DataFolder& folder, const QString& digits);

    explicit Pin(const DataFolder& folder);

    [[nodiscard]] bool matches(const QString& digits) const;
    [[nodiscard]] int wrongTries() const { return m_wrongTries; }
    void setWrongTries(int tries);
    [[nodiscard]] static int secondsToWaitAfter(int wrongTries);

private:
    Pin() = default;
    [[nodiscard]] QByteArray hashOf(const QString& digits) const;
    void write() const;

    QString m_path;
    int m_rounds = 100'000;
    QByteArray m_salt;
    QByteArray m_hash;
    int m_wrongTries = 0;
};

} // namespace pottery
