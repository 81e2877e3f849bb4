#pragma once

#include "clay/ClaySettings.h"
#include "clay/Form.h"
#include "clay/Handwork.h"
#include "clay/Outline.h"
#include "formats/Message.h"
#include "formats/Tracing.h"

#include <QString>

#include <optional>

namespace pottery
{

/// An outline at a size that the wheel can make.
struct FittedOutline {
    Outline outline;
    /// Below 1 if it had to be made smaller.
    double scale = 1;
};

/// Reads an outline file, scaled to `height` if that is given. `remarks` is told of a unit that was guessed.
FittedOutline readFittedOutline(const QString& path, std::optional<double> height, const ClaySettings& settings = {},
                                Messages* remarks = nullptr);

inline constexpr double pieceWall = 4.5;

/// A photograph or a drawing of a piece.
struct PiecePicture {
    static constexpr size_t mostPhotographs = 4;

    QString path;
    Viewpoint view;
    /// How far round the pot it was taken from, in degrees to the right.
    double turn = 0;
};

/// A museum piece to copy.
struct Piece {
    /// The name of its files, in lower case.
    QString id;
    int order = 0;
    Words name;
    std::string chinese;
    Words period;
    Words story;
    Words credit;
    Words accession;
    /// The id of the glaze that suits it.
    QString ware;
    FittedOutline shape;
    double wall = pieceWall;
    Lip lip = Lip::Round;
    /// Its parts, for its form.
    Handwork handwork;
    std::vector<PiecePicture> photographs;
    std::optional<PiecePicture> drawing;
    /// The file of its Wrap, or empty.
    QString decoration;
    /// The second is empty if it has no description.
    QString outlinePath;
    QString descriptionPath;

    [[nodiscard]] Form form() const { return formOf(shape.outline, wall, lip); }
    [[nodiscard]] bool isShipped() const { return outlinePath.startsWith(':'); }
    [[nodiscard]] QStringList picturePaths() const;
};

/// What a piece's two files have in common. It is in lower case, since Windows would let "Urn.CSV" go with "urn.json".
QString pieceStemOf(const QString& path);

/// The format is described in docs/pieces.md. `descriptionPath` is empty if there is none. A piece that the wheel
/// cannot make is refused. `remarks` gets a line for what is amiss but does not stop it from being used.
Piece readPiece(const QString& outlinePath, const QString& descriptionPath, const ClaySettings& settings = {},
                Messages* remarks = nullptr);

} // namespace pottery
