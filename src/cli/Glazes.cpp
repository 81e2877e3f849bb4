#include "cli/Command.h"
#include "cli/Photographer.h"
#include "cli/Pictures.h"
#include "formats/GlazeFile.h"

#include <QPainter>
#include <QRegularExpression>
#include <nlohmann/json.hpp>

#include <iostream>

namespace pottery
{
namespace
{

/// With the wall, the lip and any handles of its form.
Pot sampleWithParts(const Glaze& glaze, const PieceLibrary& pieces)
{
    Pot pot = sampleOf(glaze);
    if (const auto piece = std::ranges::find(pieces.all(), QString::fromStdString(glaze.form), &Piece::id);
        piece != pieces.all().end()) {
        pot.form = piece->form();
        pot.handwork = piece->handwork;
    }
    return pot;
}

QImage showcase(std::vector<Glaze> glazes)
{
    constexpr int columns = 7;
    constexpr QSize cell(400, 560);
    std::erase_if(glazes, [](const Glaze& glaze) { return glaze.opacity == 0; });
    const int count = static_cast<int>(glazes.size());
    QImage sheet(columns * cell.width(), (count + columns - 1) / columns * cell.height(), QImage::Format_RGB32);
    sheet.fill(Qt::black);
    QPainter painter(&sheet);
    const PieceLibrary pieces{GlazeLibrary()};
    for (int i = 0; i < count; ++i) {
        const Glaze::Label& label = glazes[i].label;
        Photographer photographer(cell); // Qt 6.10 crashes if the same hidden window is drawn again
        painter.drawImage(i % columns * cell.width(), i / columns * cell.height(),
                          photographer.picture(sampleWithParts(glazes[i], pieces),
                                               QString::fromStdString(english(label.name)),
                                               QString::fromStdString(label.chinese)));
    }
    return sheet;
}

void list(const QCommandLineParser& line)
{
    const QString picture = line.value("picture");
    if (line.isSet("picture") && !picture.contains(QRegularExpression(R"((?i)\.(png|jpe?g)$)")))
        throw UsageError(picture + ": the name must end in .png or .jpg");
    const GlazeLibrary library = glazeLibrary(line);
    for (const QString& problem : linesOf(library.problems()))
        std::cerr << "pottery: skipped " << problem.toStdString() << '\n';
    if (line.isSet("picture")) {
        writePicture(picture, [&] { return showcase(library.all()); });
        return;
    }

    auto report = nlohmann::ordered_json::array();
    for (const Glaze& glaze : library.all()) {
        std::vector<std::string_view> atmospheres;
        for (const Atmosphere atmosphere : glaze.atmospheres)
            atmospheres.push_back(atmosphereNames.at(static_cast<size_t>(atmosphere)));
        report.push_back({{"id", glaze.id},
                          {"name", english(glaze.label.name)},
                          {"chinese", glaze.label.chinese},
                          {"period", english(glaze.label.period)},
                          {"place", english(glaze.label.place)},
                          {"cause", english(glaze.label.cause)},
                          {"temperature_c", glaze.temperature},
                          {"atmospheres", atmospheres}});
        if (!line.isSet("json"))
            std::cout << std::left << std::setw(15) << glaze.id << ' ' << english(glaze.label.name) << '\n';
    }
    if (line.isSet("json"))
        std::cout << report << '\n';
}

} // namespace

Command glazesCommand()
{
    return {"glazes",
            "List the glazes, the museum's own included.",
            {},
            {{"json", "Print JSON, with the labels."},
             {"picture", "Draw them all on fitting forms instead. This needs a display.", "OUT.png"},
             dataDirOption()},
            list};
}

} // namespace pottery
