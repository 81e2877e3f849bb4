#pragma once

#include "collection/Label.h"
#include "collection/Unwrapping.h"
#include "formats/PieceFile.h"
#include "formats/Reading.h"
#include "storage/DataFolder.h"

namespace pottery
{

/// A piece while staff are working on it. Lengths are its true millimetres.
struct PieceDraft {
    static constexpr double lowest = 5;
    static constexpr double tallest = 9999;

    /// A picture that shows no pot gets a plain jar's outline, to be dragged into place.
    [[nodiscard]] static PieceDraft traced(const QString& path, const Reading& reading);
    [[nodiscard]] static PieceDraft of(const Piece& piece);

    [[nodiscard]] double height() const { return heightOf(outline); }
    void setHeight(double millimetres);
    /// Makes the wall wider or narrower about a height.
    void push(double at, double by);
    /// Moves the axis in the picture that it was traced from. The wall stays where it is in that, and the height too.
    void moveAxis(Vec2 foot, Vec2 rim);
    /// A word that is not known is round, as it is for visitors.
    [[nodiscard]] Lip lip() const;
    /// Such a word is the museum's own note, and moves to `lip_note`.
    void setLip(Lip lip);

    /// Writes all of its files into a folder, and reads them back as a kiosk with this wheel would.
    [[nodiscard]] Piece writeInto(const QString& folder, const ClaySettings& wheel) const;

    /// The name of its files, and what it is called until it has a name.
    QString stem;
    QString title;
    /// The piece that it replaces, if any.
    std::optional<Piece> original;
    /// Its description's other keys. `parts` is a list.
    nlohmann::json keys = {{"version", 1}, {"parts", nlohmann::json::array()}};
    Label label;
    Outline outline;
    /// A picture has no size of its own.
    bool needsHeight = false;
    /// What it was traced from. That has no picture if it was a table or a scan.
    SeenPot source;
    bool isFromPhotograph = false;
    std::vector<SeenPot> morePhotographs;
    bool wearsDecoration = true;

    [[nodiscard]] std::vector<SeenPot> photographs() const;
};

/// Puts a piece that `writeInto` made into the content, in the place of `original` if there is one.
void installPiece(const DataFolder& folder, const Piece& written, const std::optional<Piece>& original = {});
/// Its files go into `replaced/`.
void removePiece(const DataFolder& folder, const Piece& piece);
/// Gives each of the museum's own pieces its place in this list, ahead of the shipped ones.
void orderPieces(const DataFolder& folder, const std::vector<Piece>& pieces);

} // namespace pottery
