#include <QProcess>
#include <QTemporaryDir>
#include <benchmark/benchmark.h>

namespace
{

/// From starting the real program until Qt reports its first frame, with every shader cache empty.
void firstFrame(benchmark::State& state)
{
    for ([[maybe_unused]] auto _ : state) {
        const QTemporaryDir folder;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("XDG_CACHE_HOME", folder.filePath("cache"));
        environment.insert("QSG_RENDER_TIMING", "1");
        QProcess kiosk;
        kiosk.setProcessEnvironment(environment);
        kiosk.setProcessChannelMode(QProcess::MergedChannels);
        kiosk.start(POTTERY_KIOSK, {"--data-dir", folder.filePath("data"), "--window", "1920x1080"});
        QByteArray log;
        while (!log.contains("frame rendered") && kiosk.waitForReadyRead())
            log += kiosk.readAll();
        if (!log.contains("frame rendered"))
            state.SkipWithError("the kiosk drew nothing");
        kiosk.kill();
        kiosk.waitForFinished();
    }
}

BENCHMARK(firstFrame)->Iterations(1)->UseRealTime();

} // namespace
