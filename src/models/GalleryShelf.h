#pragma once

#include "editing/Workpiece.h"
#include "models/Problems.h"
#include "storage/Gallery.h"

#include <QImage>
#include <QThreadPool>
#include <QTimer>

namespace pottery
{

/// The gallery, for QML. Pots are named by their path under `pots/`. It mends its index by itself, in the background.
class GalleryShelf : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The kiosk fills it from the data folder.")

public:
    enum class Visibility { Shown, Featured, Waiting, Hidden, Deleted };
    Q_ENUM(Visibility)

    GalleryShelf(DataFolder folder, Problems& problems);
    ~GalleryShelf() override;

    /// This is done in the background, and ends in `kept` or `failed`.
    Q_INVOKABLE void keep(pottery::Workpiece* workpiece, pottery::GalleryShelf::Visibility visibility,
                          const QString& language = {});
    /// The path of the pot with this code, or nothing.
    Q_INVOKABLE QString find(const QString& code);
    Q_INVOKABLE bool open(const QString& path, pottery::Workpiece* workpiece);
    /// These are for staff. Each returns what went wrong, or nothing.
    Q_INVOKABLE QString setVisibility(const QStringList& paths, pottery::GalleryShelf::Visibility visibility);
    Q_INVOKABLE QString makePiece(const QString& path, const QString& name);

    /// In the background, takes in files that have come, and retires old pots.
    void tend(int retentionDays);

    /// Any thread may ask.
    [[nodiscard]] QImage picture(const QString& path, int size);
    [[nodiscard]] int count(Visibility shelf);
    [[nodiscard]] QList<Gallery::Entry> page(Visibility shelf, int first, int count);

signals:
    void changed();
    /// By a visitor, and by staff.
    void kept(const QString& id, const QString& code);
    void sorted();
    /// What a visitor asked for could not be done.
    void failed(const QString& message);

private:
    /// Reports what goes wrong and returns it. If the index was at fault, it is made anew and `work` tried again.
    QString attempt(const std::function<void(Gallery&)>& work);
    /// The same for work that only reads, which an index that cannot be written does not stop. False if it failed.
    bool browse(const std::function<void(Gallery&)>& work);
    void reconcile();
    void stopReconciling();

    DataFolder m_folder;
    Problems& m_problems;
    std::optional<Gallery> m_gallery;
    std::stop_source m_stop;
    QThreadPool m_worker;
    /// Apart from the worker, so that a visitor never waits for a long rebuild.
    QThreadPool m_keeper;
    /// Shows the pots as a long rebuild finds them.
    QTimer m_progress;
    bool m_hasRebuilt = false;
};

} // namespace pottery
