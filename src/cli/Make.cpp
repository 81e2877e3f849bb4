#include "cli/Command.h"
#include "formats/OutlineFile.h"
#include "formats/PotFile.h"
#include "handwork/Adjustment.h"
#include "handwork/ReadyMade.h"

#include <iostream>

namespace pottery
{
namespace
{

constexpr double thrownWall = 6;

Form withWall(const Outline& full, std::optional<double> wall, double usualWall, Lip lip = Lip::Round)
{
    const Outline outline(bodyOf(full).begin(), bodyOf(full).end());
    if (const double thickest = thickestWall(outline); wall.value_or(potLimits::leastWall) > thickest) {
        throw FileError(QString("a pot %1 mm high with a neck %2 mm wide has room for a wall of at most %3 mm")
                            .arg(outline.back().height)
                            .arg(2 * neckRadius(outline), 0, 'f', 1)
                            .arg(std::floor(thickest * 10) / 10));
    }
    return formOf(full, wall.value_or(usualWall), lip);
}

void glazeAndFire(const QCommandLineParser& line, Pot& pot)
{
    if (line.isSet("atmosphere")) {
        const auto* name = std::ranges::find(atmosphereNames, line.value("atmosphere").toLower().toStdString());
        if (name == atmosphereNames.end())
            throw UsageError("--atmosphere must be reduction or oxidation");
        pot.firing = static_cast<Atmosphere>(name - atmosphereNames.begin());
    }
    if (!line.isSet("glaze"))
        return;
    const GlazeLibrary library = glazeLibrary(line);
    const Glaze* glaze = library.find(line.value("glaze"));
    if (glaze == nullptr) {
        const QStringList skipped = linesOf(library.problems());
        throw FileError("there is no glaze \"" + excerpt(line.value("glaze")) + "\"; pottery glazes lists them" +
                        (skipped.isEmpty() ? "" : "; skipped " + skipped.front()));
    }
    if (pot.firing && std::ranges::count(glaze->atmospheres, *pot.firing) == 0)
        throw FileError("the glaze " + line.value("glaze") + " is not fired in " + line.value("atmosphere"));
    pot.decoration.glaze = *glaze;
    pot.body = glaze->body;
}

/// It is unfired. At another height, its parts grow with it.
Pot pieceNamed(const QCommandLineParser& line, std::optional<double> height, std::optional<double> wall)
{
    if (line.isSet("outline"))
        throw UsageError("give --outline or --piece, not both");
    const PieceLibrary library = pieceLibrary(line);
    const auto piece = std::ranges::find(library.all(), line.value("piece").trimmed().toLower(), &Piece::id);
    if (piece == library.all().end()) {
        const QStringList skipped = linesOf(library.problems());
        throw FileError("there is no piece \"" + excerpt(line.value("piece")) + "\"; pottery pieces lists them" +
                        (skipped.isEmpty() ? "" : "; skipped " + skipped.front()));
    }
    for (const QString& problem : linesOf(library.problems()).filter('/' + piece->id + ".json", Qt::CaseInsensitive))
        std::cerr << "pottery: " << problem.toStdString() << '\n';
    Pot pot = library.potOf(*piece);
    pot.firing.reset();
    pot.form = naming(line.value("output"), [&] {
        return withWall(height ? potOutline(piece->shape.outline, height) : piece->shape.outline, wall, piece->wall,
                        wall ? Lip::Round : piece->lip);
    });
    for (Addition& addition : pot.handwork.additions)
        addition = scaledWithPot(addition, pot.form.height() / heightOf(piece->shape.outline));
    return pot;
}

QString partNames()
{
    QStringList names;
    for (const std::string_view name : readyMadeNames)
        names.append(QString::fromUtf8(name));
    return names.join(", ");
}

void addParts(const QCommandLineParser& line, Pot& pot)
{
    for (const QString& given : line.values("add")) {
        const auto* name = std::ranges::find(readyMadeNames, given.trimmed().toLower().toStdString());
        if (name == readyMadeNames.end())
            throw UsageError("--add must be one of: " + partNames() + "; not \"" + excerpt(given) + '"');
        const auto kind = static_cast<ReadyMade>(name - readyMadeNames.begin());
        pot.handwork.add(readyMade(kind, Body(pot.form, pot.handwork), freeTurnFor(kind, pot.handwork)));
        if (!pot.handwork.isWithinLimits()) {
            throw UsageError(QString("a pot may have at most %1 handles and spouts, %2 spouts and %3 alterations")
                                 .arg(Handwork::mostLimbs)
                                 .arg(Handwork::mostSpouts)
                                 .arg(Handwork::mostAlterations));
        }
    }
}

void make(const QCommandLineParser& line)
{
    if (!line.isSet("output"))
        throw UsageError("name the pot file to write with -o");
    const auto height = numberOption(line, "height", potLimits::leastHeight, potLimits::mostHeight);
    const auto wall = numberOption(line, "wall", potLimits::leastWall, potLimits::mostWall);
    const double seed = numberOption(line, "seed", 0, std::numeric_limits<std::uint32_t>::max()).value_or(0);
    if (seed != std::floor(seed))
        throw UsageError("--seed must be a whole number");

    const ClaySettings settings;
    Pot pot = line.isSet("piece") ? pieceNamed(line, height, wall) : Pot();
    pot.seed = static_cast<std::uint32_t>(seed);
    glazeAndFire(line, pot);
    if (line.isSet("outline")) {
        const QString path = line.value("outline");
        const Outline outline = readOutline(path);
        pot.form = naming(path, [&] { return withWall(potOutline(outline, height), wall, thrownWall); });
    } else if (!line.isSet("piece")) {
        pot.form = naming(line.value("output"), [&] {
            return withWall(potOutline(startingCylinder(settings).outline, height), wall, settings.thickness);
        });
    }
    addParts(line, pot);
    writePot(line.value("output"), pot);
}

} // namespace

Command makeCommand()
{
    return {
        "make",
        "Write a pot file: the starting cylinder, a piece, or the pot that has a given outline.",
        {},
        {outlineOption(),
         {"piece", "One of the pieces to copy, with its parts, in its ware.", "ID"},
         {"add", "Add a part, as a potter would place it. May be given again. One of: " + partNames() + '.', "PART"},
         heightOption(),
         {"wall", "The wall's thickness. Default: 6 with an outline, its own for a piece, or else 10.", "MM"},
         {"glaze", "Dip the pot in this glaze, and make it of that ware's clay.", "ID"},
         {"atmosphere", "Fire the pot, in reduction or oxidation.", "KIND"},
         dataDirOption(),
         {"seed", "Decides the chance details of the surface. Default: 0.", "N"},
         outputOption()},
        make};
}

} // namespace pottery
