#pragma once

#include <QDate>
#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace pottery
{

/// Some days in a row, for QML. Days are text, as in "2027-03-31", because a JavaScript date has a time zone.
class Period : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString language MEMBER m_language NOTIFY changed REQUIRED)
    Q_PROPERTY(QString first READ first NOTIFY changed)
    Q_PROPERTY(QString last READ last NOTIFY changed)
    Q_PROPERTY(int days READ days NOTIFY changed)
    Q_PROPERTY(QString name READ name NOTIFY changed)
    /// It has today in it, or is later.
    Q_PROPERTY(bool latest READ isLatest NOTIFY changed)
    /// Six weeks of a calendar for its first month, with nothing for the days of other months.
    Q_PROPERTY(QStringList calendar READ calendar NOTIFY changed)
    Q_PROPERTY(QStringList weekdays READ weekdays NOTIFY changed)

public:
    enum class Unit { Week, Month, Year };
    Q_ENUM(Unit)

    explicit Period(QObject* parent = nullptr);

    /// Makes it the whole of the one that has this day in it, or today.
    Q_INVOKABLE void fill(pottery::Period::Unit unit, const QString& day = {});
    /// They may be in either order.
    Q_INVOKABLE void set(const QString& one, const QString& other);
    /// To the next of its length, or with -1, the one before.
    Q_INVOKABLE void step(int way);

    [[nodiscard]] QString first() const { return m_first.toString(Qt::ISODate); }
    [[nodiscard]] QString last() const { return m_last.toString(Qt::ISODate); }
    [[nodiscard]] int days() const { return static_cast<int>(m_first.daysTo(m_last)) + 1; }
    [[nodiscard]] QString name() const;
    [[nodiscard]] bool isLatest() const { return m_last >= QDate::currentDate(); }
    [[nodiscard]] QStringList calendar() const;
    [[nodiscard]] QStringList weekdays() const;

signals:
    void changed();

private:
    [[nodiscard]] QDate weekOf(QDate day) const;
    void span(QDate first, QDate last);

    QString m_language;
    QDate m_first;
    QDate m_last;
};

} // namespace pottery
