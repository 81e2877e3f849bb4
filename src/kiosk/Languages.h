#pragma once

#include <QLocale>
#include <QObject>
#include <QTranslator>
#include <QtQml/qqmlregistration.h>

namespace pottery
{

/// The visitor's language. Setting it retranslates everything on the screen at once.
class Languages : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(QStringList codes READ codes CONSTANT)
    Q_PROPERTY(QString current READ current WRITE setCurrent NOTIFY currentChanged)

public:
    using QObject::QObject;

    [[nodiscard]] static QStringList codes();
    /// A language's name for itself.
    Q_INVOKABLE static QString nameOf(const QString& code);
    /// The next language in the list, or the first after the last.
    Q_INVOKABLE static QString after(const QString& code);

    [[nodiscard]] QString current() const { return m_current; }
    void setCurrent(const QString& code);

signals:
    void currentChanged();

private:
    QString m_current;
    QTranslator m_translator;
};

} // namespace pottery
