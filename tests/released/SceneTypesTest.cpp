#include "formats/Files.h"
#include "support/Register.h"

#include <QMetaEnum>
#include <QQmlComponent>
#include <QQmlEngine>

using namespace pottery;

/// scene-types.txt lists all that the releases' `Pottery.Scene` offered. Lines are only ever added to it.
class SceneTypesTest : public QObject
{
    Q_OBJECT

private slots:
    void isStillThere_data()
    {
        QTest::addColumn<QStringList>("words");
        for (const QString& line : readText(RELEASED_FOLDER "/scene-types.txt", 1).split('\n', Qt::SkipEmptyParts))
            QTest::newRow(qPrintable(line)) << line.split(' ');
    }
    void isStillThere()
    {
        QFETCH(const QStringList, words);
        const QString& kind = words[1];
        const QByteArray name = words.value(2).toLatin1();
        const std::unique_ptr<QObject> holder = make(QString("QtObject { property %1 it }").arg(words[0]));
        QVERIFY(holder);
        const QMetaObject& type = *holder->property("it").metaType().metaObject();
        const QMetaProperty property = type.property(type.indexOfProperty(name.data()));
        if (kind == "creatable") {
            QVERIFY(make(QString("QtObject { property Component it: Component { %1 {} } }").arg(words[0])));
        } else if (kind == "reads" || kind == "writes") {
            QVERIFY(property.isReadable() && (kind == "reads" || property.isWritable()));
        } else if (kind == "enumerates") {
            for (int value = 0; value + 3 < words.size(); ++value) {
                const auto reader =
                    make(QString("QtObject { property int it: %1.%2 }").arg(words[0], words[value + 3]));
                QVERIFY(reader && type.indexOfEnumerator(name.data()) >= 0);
                QCOMPARE(reader->property("it"), value);
            }
        } else if (kind != "named") {
            QVERIFY(hasMethod(type, name, kind == "signals", words[3].toInt()));
        }
    }

    void init() { QTest::failOnWarning(QRegularExpression(".")); }

private:
    std::unique_ptr<QObject> make(const QString& qml)
    {
        m_engine.addImportPath(":/");
        QQmlComponent component(&m_engine);
        component.setData("import QtQml; import Pottery.Scene; " + qml.toUtf8(), {});
        return std::unique_ptr<QObject>(component.create());
    }

    static bool hasMethod(const QMetaObject& type, const QByteArray& name, bool isSignal, int parameters)
    {
        for (int i = 0; i < type.methodCount(); ++i) {
            const QMetaMethod method = type.method(i);
            if (method.name() == name && (method.methodType() == QMetaMethod::Signal) == isSignal &&
                method.parameterCount() == parameters)
                return true;
        }
        return false;
    }

    QQmlEngine m_engine;
};

REGISTER_GUI_TEST(SceneTypesTest)
#include "SceneTypesTest.moc"
