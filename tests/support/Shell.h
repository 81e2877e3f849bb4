#pragma once

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

struct Outcome {
    int code = 0;
    QByteArray out;
    QString error;
};

/// A folder in which the real programs are run, with no display unless it is asked for.
class Shell
{
public:
    bool hasDisplay = false;
    QByteArray input;
    QMap<QString, QString> variables;
    /// A program that runs for longer is killed.
    int milliseconds = 120'000;

    Outcome run(const QString& line, const QString& program = POTTERY) const
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY"}) {
            if (!hasDisplay)
                environment.remove(name);
        }
        environment.insert("XDG_DATA_HOME", m_folder.path());
        for (const QString& name : variables.keys())
            environment.insert(name, variables[name]);
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(m_folder.path());
        process.start(program, QProcess::splitCommand(line));
        process.write(input);
        process.closeWriteChannel();
        if (!process.waitForFinished(milliseconds)) {
            process.kill();
            process.waitForFinished();
        }
        return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1, process.readAllStandardOutput(),
                process.readAllStandardError()};
    }

    QJsonObject inspect(const QString& file) const
    {
        return QJsonDocument::fromJson(run("inspect --json " + file).out).object();
    }

    bool write(const QString& name, const QByteArray& bytes) const
    {
        QFile file(m_folder.filePath(name));
        return file.open(QFile::WriteOnly) && file.write(bytes) == bytes.size();
    }

    QString path(const QString& name) const { return m_folder.filePath(name); }
    QStringList files() const { return QDir(m_folder.path()).entryList(QDir::Files); }

private:
    QTemporaryDir m_folder;
};
