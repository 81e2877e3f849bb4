// Runs every benchmark several times in random order, and closes with the ratios between their medians.
#include <QGuiApplication>
#include <benchmark/benchmark.h>

#include <iomanip>
#include <iostream>
#include <map>
#include <set>

namespace
{

struct Ratio {
    const char* what;
    const char* over;
    const char* under;
    const char* goal;
};

constexpr std::array ratios{
    Ratio{"baseline step / shaping step, 33,000 vertices", "baselineStep/33", "shapeStep/33", "at least 10"},
    Ratio{"baseline step / shaping step, 330,000 vertices", "baselineStep/330", "shapeStep/330", "at least 10"},
    Ratio{"shaping step / memcpy, 33,000 vertices", "shapeStep/33", "copyBuffer/33", "at most 2"},
    Ratio{"shaping step / memcpy, 330,000 vertices", "shapeStep/330", "copyBuffer/330", "at most 2"},
    Ratio{"step of the rib / memcpy", "ribStep/33", "copyBuffer/33", "at most 2"},
    Ratio{"step on a thinned, turned and trimmed pot / memcpy", "finishedStep/33", "copyBuffer/33", "at most 2"},
    Ratio{"baseline pick / pick", "baselinePick/33", "pickRay/33", "at least 100"},
    Ratio{"planning a hint / 60 Hz frame", "planHint", "frame", "well under 1"},
    Ratio{"kneading step / 60 Hz frame", "kneadStep/36", "frame", "under 0.1"},
    Ratio{"kneading step at ten times the vertices / kneading step", "kneadStep/114", "kneadStep/36", "about 10"},
    Ratio{"frame of paint / 60 Hz frame", "paintFrame/0", "frame", "well under 1"},
    Ratio{"frame of paint after 20,000 strokes / after none", "paintFrame/20000", "paintFrame/0", "about 1"},
    Ratio{"first maps of a new glaze / one second", "rawMaps/320", "second", "under 0.1"},
    Ratio{"full maps of a new glaze / one second", "rawMaps/1536", "second", "under 0.5"},
    Ratio{"fired maps / one second", "firedMaps", "second", "under 0.5"},
    Ratio{"opening 100 s of scribbles / a plain pot", "openPainted/30000/11/0", "openPainted/0/11/0", "at most 10"},
    Ratio{"opening a pot at the limit / a plain pot", "openPainted/600000/11/0", "openPainted/0/11/0", "at most 100"},
    Ratio{"the same with the fine brush", "openPainted/600000/2/0", "openPainted/0/11/0", "at most 100"},
    Ratio{"the same with a brush that runs dry", "openPainted/600000/11/1", "openPainted/0/11/0", "at most 100"},
    Ratio{"the same with 24 copies of each stroke", "openPainted/600000/11/2", "openPainted/0/11/0", "at most 100"},
    Ratio{"the same with the sponge", "openPainted/600000/11/3", "openPainted/0/11/0", "at most 100"},
    Ratio{"the same with splashes", "openPainted/600000/11/4", "openPainted/0/11/0", "at most 100"},
    Ratio{"the same with every pigment", "openPainted/600000/11/5", "openPainted/0/11/0", "at most 100"},
    Ratio{"the same with stamps", "openPainted/600000/11/6", "openPainted/0/11/0", "at most 100"},
    Ratio{"the same with fills", "openPainted/600000/11/7", "openPainted/0/11/0", "at most 100"},
    Ratio{"exporting 100 s of scribbles / a plain pot", "exportPainted/30000/11/0", "exportPainted/0/11/0",
          "at most 10"},
    Ratio{"exporting a pot at the limit / a plain pot", "exportPainted/600000/11/0", "exportPainted/0/11/0",
          "at most 100"},
    Ratio{"the same with the fine brush", "exportPainted/600000/2/0", "exportPainted/0/11/0", "at most 100"},
    Ratio{"undo at the limit / after 100 s of scribbles", "undoPainted/600000/11/0", "undoPainted/30000/11/0",
          "about 1"},
    Ratio{"firing and keeping at the limit / after 100 s", "fireAndKeepPainted/600000/11/0",
          "fireAndKeepPainted/30000/11/0", "about 1"},
    Ratio{"start-up with 100,000 pots / with 100", "startInGallery/100000", "startInGallery/100", "at most 1.5"},
    Ratio{"opening the gallery with 100,000 pots / with 100", "openGallery/100000", "openGallery/100", "at most 1.5"},
    Ratio{"keeping a pot with 100,000 pots / with 100", "keepPot/100000", "keepPot/100", "at most 1.5"},
    Ratio{"first frame / one second", "firstFrame", "second", "at most 0.5"},
    Ratio{"first picture / one second", "firstPicture", "second", "about 1"},
    Ratio{"frame rate of kneading / of the stock scene", "stockFrame", "kioskFrame/kneading", "at least 2"},
    Ratio{"frame rate of the fired pot / of the stock scene", "stockFrame", "kioskFrame/admiring", "at least 2"},
    Ratio{"frame rate of a fired teapot / of the stock scene", "stockFrame", "teapotFrame/admiring/1", "at least 2"},
    Ratio{"frame rate of the shut kiln / of the stock scene", "stockFrame", "kilnFrame/shut", "at least 2"},
    Ratio{"frame rate of the opening kiln / of the stock scene", "stockFrame", "kilnFrame/opening", "at least 2"},
    Ratio{"frame rate of shaping / of the stock scene", "stockFrame", "kioskFrame/shaping", "at least 2"},
    Ratio{"the same beside a shelf / without one", "kioskFrame/shaping", "besideAShelfFrame", "at least 0.8"},
    Ratio{"frame rate of painting / of the stock scene", "stockFrame", "kioskFrame/painting", "at least 2"},
    Ratio{"frame rate of carving / of the stock scene", "stockFrame", "kioskFrame/carving", "at least 2"},
    Ratio{"frame rate of a carved teapot / of its plain body, fired", "teapotFrame/admiring/0",
          "teapotFrame/admiring/1", "at least 0.8"},
    Ratio{"the same while it is painted", "teapotFrame/painting/0", "teapotFrame/painting/1", "at least 0.8"},
    Ratio{"the same on the wheel", "teapotFrame/shaping/0", "teapotFrame/shaping/1", "at least 0.8"},
    Ratio{"the same while it is carved", "teapotFrame/shaping/0", "teapotFrame/carving/1", "at least 0.8"},
    Ratio{"frame of shaping, high tier at 4K / 60 Hz frame", "kioskFrame/shapingHigh4k", "frame", "about 1 on a GPU"},
    Ratio{"the same of painting", "kioskFrame/paintingHigh4k", "frame", "about 1 on a GPU"},
    Ratio{"longest stall at a change of screen / 50 ms", "stall/screen", "50 ms", "at most 1"},
    Ratio{"the same in Chinese", "stall/screenInChinese", "50 ms", "at most 1"},
    Ratio{"the same in Arabic", "stall/screenInArabic", "50 ms", "at most 1"},
    Ratio{"longest stall at a change of glaze / 50 ms", "stall/glaze", "50 ms", "at most 1"},
    Ratio{"longest stall at a change of language / 50 ms", "stall/language", "50 ms", "at most 1"},
};

class RatioReporter : public benchmark::ConsoleReporter
{
public:
    RatioReporter() : ConsoleReporter(OO_None) {}

    void ReportRuns(const std::vector<Run>& runs) override
    {
        for (const Run& run : runs) {
            // A run that gave up has no time, and its line says why.
            const bool gaveUp = run.run_type == Run::RT_Iteration && run.real_accumulated_time == 0;
            if (gaveUp && m_givenUp.insert(run.benchmark_name()).second)
                ConsoleReporter::ReportRuns({run});
            if (run.aggregate_name != "median")
                continue;
            const benchmark::BenchmarkName& name = run.run_name;
            m_microseconds[name.function_name + (name.args.empty() ? "" : "/" + name.args)] = run.GetAdjustedRealTime();
            ConsoleReporter::ReportRuns({run});
        }
    }

    void Finalize() override
    {
        std::cout << '\n' << std::fixed << std::setprecision(3);
        for (const Ratio& ratio : ratios) {
            if (m_microseconds.contains(ratio.over) && m_microseconds.contains(ratio.under)) {
                std::cout << std::left << std::setw(60) << ratio.what << std::right << std::setw(9)
                          << m_microseconds[ratio.over] / m_microseconds[ratio.under] << "   goal: " << ratio.goal
                          << '\n';
            }
        }
    }

private:
    std::set<std::string> m_givenUp;
    std::map<std::string, double> m_microseconds{{"second", 1e6}, {"frame", 1e6 / 60}, {"50 ms", 5e4}};
};

} // namespace

int main(int argc, char* argv[])
{
    std::array<std::string, 4> defaults{"--benchmark_repetitions=7", "--benchmark_min_time=0.15",
                                        "--benchmark_enable_random_interleaving=true", "--benchmark_time_unit=us"};
    std::vector<char*> arguments(argv, argv + argc);
    for (std::string& option : defaults)
        arguments.insert(arguments.begin() + 1, option.data());
    int count = static_cast<int>(arguments.size());
    benchmark::Initialize(&count, arguments.data());
    const QGuiApplication application(count, arguments.data());
    RatioReporter reporter;
    benchmark::RunSpecifiedBenchmarks(&reporter);
    return 0;
}
