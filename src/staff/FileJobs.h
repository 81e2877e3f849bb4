#pragma once

#include "background/Worker.h"
#include "storage/DataFolder.h"
#include "storage/FileTask.h"

#include <QtQml/qqmlregistration.h>

namespace pottery
{

/// Carries files to and from the data folder in the background, one job at a time.
class FileJobs : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString folder MEMBER m_path NOTIFY changed REQUIRED)
    /// For postcards.
    Q_PROPERTY(QString museumName MEMBER m_museumName NOTIFY changed)
    Q_PROPERTY(bool running MEMBER m_isRunning NOTIFY changed)
    /// From 0 to 1.
    Q_PROPERTY(double progress MEMBER m_progress NOTIFY progressChanged)
    /// What came of the last job, as FileTask has it.
    Q_PROPERTY(int copied READ copied NOTIFY changed)
    Q_PROPERTY(int skipped READ skipped NOTIFY changed)
    Q_PROPERTY(QStringList problems READ problems NOTIFY changed)
    Q_PROPERTY(QStringList notes READ notes NOTIFY changed)
    Q_PROPERTY(QString made READ made NOTIFY changed)
    /// False if it was stopped, or could not go on.
    Q_PROPERTY(bool complete MEMBER m_isComplete NOTIFY changed)

public:
    enum class Job {
        BackUp,
        Restore,
        ExportPots,
        ImportPots,
        ImportContent,
        ImportLogo,
        ExportFigures,
        ExportKeepsakes,
        ImportCatalogue,
        ExportCollection,
        ExportGroup,
        ReportFigures
    };
    Q_ENUM(Job)

    using QObject::QObject;
    ~FileJobs() override { stop(); }

    /// `place` is what staff picked. `subjects` are the pots to export as keepsakes, or the id of a group, or for a
    /// report its first and last day, its language and a kiosk's id.
    Q_INVOKABLE void start(pottery::FileJobs::Job job, const QString& place, const QStringList& subjects);
    Q_INVOKABLE void stop() { m_stop.request_stop(); }

    [[nodiscard]] int copied() const { return m_result.copied; }
    [[nodiscard]] int skipped() const { return m_result.skipped; }
    [[nodiscard]] QStringList problems() const { return linesOf(m_result.problems); }
    [[nodiscard]] QStringList notes() const { return linesOf(m_result.notes); }
    [[nodiscard]] QString made() const { return m_result.made; }

signals:
    void changed();
    void progressChanged();
    void finished();

private:
    void finish(const FileTask& result, bool isComplete);

    QString m_path;
    QString m_museumName;
    bool m_isRunning = false;
    bool m_isComplete = false;
    double m_progress = 0;
    FileTask m_result;
    std::stop_source m_stop;
    Worker m_worker;
};

} // namespace pottery
