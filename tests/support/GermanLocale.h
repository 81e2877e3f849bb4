#pragma once

#include <QByteArray>

#include <clocale>

/// Gives the C library decimal commas for as long as it lives, if the system or POTTERY_LOCALES has that locale.
class GermanLocale
{
public:
    GermanLocale()
    {
        // Only from now: if it is set when a program that links libcurl starts, glibc leaks a copy of it.
        if (qEnvironmentVariableIsSet("POTTERY_LOCALES"))
            qputenv("LOCPATH", qgetenv("POTTERY_LOCALES"));
        m_isSet = std::setlocale(LC_ALL, "de_DE.UTF-8") != nullptr;
        qunsetenv("LOCPATH");
    }
    Q_DISABLE_COPY_MOVE(GermanLocale)
    ~GermanLocale() { std::setlocale(LC_ALL, "C.UTF-8"); }

    [[nodiscard]] bool isSet() const { return m_isSet; }

private:
    bool m_isSet = false;
};
