// The whole kiosk, with 100 kept pots and with 100,000.
#include "storage/Gallery.h"
#include "glaze/Portrait.h"
#include "storage/GlazeLibrary.h"

#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <benchmark/benchmark.h>

#include <filesystem>

namespace
{

using namespace pottery;

Pot sample()
{
    return sampleOf(GlazeLibrary().all().at(1));
}

/// What the kiosk does when a visitor keeps a pot.
Gallery::Entry keep(Gallery& gallery, const Pot& pot)
{
    return gallery.keep(pot, thumbnailOf(pot), Visibility::Shown, 0);
}

/// Most of its files are hard links, so that 100,000 fit on any disk.
DataFolder folderWith(qint64 pots)
{
    static std::map<qint64, QTemporaryDir> made;
    const bool isNew = !made.contains(pots);
    DataFolder folder(made[pots].path());
    if (!isNew)
        return folder;
    Gallery gallery(folder);
    gallery.index().database().together([&] {
        QString original;
        for (qint64 i = 0; i < pots; ++i) {
            if (i % 10000 == 0) {
                original = gallery.fileOf(keep(gallery, sample()).path);
                continue;
            }
            const QString name = DataFolder::uniqueName();
            const QString path = name.left(2) + '/' + name + ".json";
            QDir().mkpath(gallery.fileOf(name.left(2)));
            std::filesystem::create_hard_link(original.toStdString(), gallery.fileOf(path).toStdString());
            gallery.index().put({path, {.code = QString::number(100000 + 9 * i), .keptAt = i}});
        }
    });
    gallery.reconcile();
    return folder;
}

/// Until the real program has drawn the gallery, and how much memory it then holds.
void startInGallery(benchmark::State& state)
{
    const QString folder = QFileInfo(folderWith(state.range()).potsPath()).path();
    for ([[maybe_unused]] auto _ : state) {
        QProcess kiosk;
        kiosk.setEnvironment(QProcess::systemEnvironment() << "QSG_RENDER_TIMING=1");
        kiosk.setProcessChannelMode(QProcess::MergedChannels);
        kiosk.start(POTTERY_KIOSK, {"--data-dir", folder, "--start", "gallery"});
        QByteArray log;
        while (!log.contains("frame rendered") && kiosk.waitForReadyRead())
            log += kiosk.readAll();
        state.PauseTiming();
        kiosk.waitForFinished(1500);
        const QString status = readText(QString("/proc/%1/status").arg(kiosk.processId()), 1);
        state.counters["MB"] = QRegularExpression(R"(VmHWM:\s*(\d+))").match(status).captured(1).toDouble() / 1024;
        kiosk.kill();
        kiosk.waitForFinished();
        state.ResumeTiming();
    }
}

/// The count, and a page of pots with their thumbnails.
void openGallery(benchmark::State& state)
{
    Gallery gallery(folderWith(state.range()));
    for ([[maybe_unused]] auto _ : state) {
        benchmark::DoNotOptimize(gallery.index().count(Visibility::Shown));
        for (const Gallery::Entry& entry : gallery.index().page(Visibility::Shown, 0, 8))
            benchmark::DoNotOptimize(QImage::fromData(gallery.open(entry.path).thumbnail, "PNG"));
    }
}

void keepPot(benchmark::State& state)
{
    Gallery gallery(folderWith(state.range()));
    const Pot pot = sample();
    for ([[maybe_unused]] auto _ : state) {
        const QString path = keep(gallery, pot).path;
        state.PauseTiming();
        gallery.erase(path);
        state.ResumeTiming();
    }
}

BENCHMARK(startInGallery)->Arg(100)->Arg(100000)->Iterations(1)->UseRealTime();
BENCHMARK(openGallery)->Arg(100)->Arg(100000)->UseRealTime();
BENCHMARK(keepPot)->Arg(100)->Arg(100000)->UseRealTime();

} // namespace
