#include "cli/Command.h"
#include "handwork/WholeMeasures.h"

#include <nlohmann/json.hpp>

#include <iomanip>
#include <iostream>

namespace pottery
{

namespace
{

void listPieces(const QCommandLineParser& line)
{
    const PieceLibrary library = pieceLibrary(line);
    for (const QString& problem : linesOf(library.problems()))
        std::cerr << "pottery: skipped " << problem.toStdString() << '\n';
    auto report = nlohmann::ordered_json::array();
    for (const Piece& piece : library.all()) {
        const Pot pot = library.potOf(piece);
        const WholeMeasures whole = measureWhole(pot, pot.form.section());
        std::vector<std::string_view> parts;
        std::ranges::transform(piece.handwork.additions, std::back_inserter(parts), nameOf);
        report.push_back({{"id", piece.id.toStdString()},
                          {"name", english(piece.name)},
                          {"period", english(piece.period)},
                          {"credit", english(piece.credit)},
                          {"ware", pot.decoration.glaze.id},
                          {"whole_height_mm", whole.height},
                          {"whole_width_mm", whole.width},
                          {"parts", parts}});
        if (!line.isSet("json"))
            std::cout << std::left << std::setw(15) << piece.id.toStdString() << ' ' << english(piece.name) << '\n';
    }
    if (line.isSet("json"))
        std::cout << report << '\n';
}

} // namespace

Command piecesCommand()
{
    return {"pieces",
            "List the pieces to copy, the museum's own included.",
            {},
            {{"json", "Print JSON, with the labels, sizes and parts."}, dataDirOption()},
            listPieces};
}

} // namespace pottery
