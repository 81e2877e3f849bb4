#pragma once

#include "background/Worker.h"
#include "models/Problems.h"

#include <QTimer>

namespace pottery
{

/// In the background, brings the gallery's index up to date with its files, and retires old pots.
class GalleryUpkeep : public QObject
{
    Q_OBJECT

public:
    /// `indexFailed` is given whatever stops the index from being brought up to date.
    GalleryUpkeep(DataFolder folder, Problems& problems, Worker::Failed indexFailed);
    ~GalleryUpkeep() override { stop(); }

    /// Each of these comes after what was asked before it. None waits.
    void reconcile();
    void retire(int retentionDays);
    /// Gives up all that has been asked so far.
    void stop();

signals:
    /// Also now and then during a long rebuild, so that pots are shown as it finds them.
    void changed();

private:
    DataFolder m_folder;
    Problems& m_problems;
    Worker::Failed m_indexFailed;
    QTimer m_progress;
    std::stop_source m_stop;
    Worker m_worker;
};

} // namespace pottery
