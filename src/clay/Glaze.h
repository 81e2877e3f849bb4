#pragma once

#include <array>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace pottery
{

enum class Atmosphere { Reduction, Oxidation };
inline constexpr std::array<std::string_view, 2> atmosphereNames{"reduction", "oxidation"};

enum class ClayBody { Porcelain, Stoneware, Earthenware };
inline constexpr std::array<std::string_view, 3> bodyNames{"porcelain", "stoneware", "earthenware"};

enum class Pigment { Cobalt, Iron, Copper, White, Eraser };
inline constexpr std::array<std::string_view, 5> pigmentNames{"cobalt", "iron", "copper", "white", "eraser"};

/// Each has a drawing of this name in resources/motifs.
inline constexpr std::array<std::string_view, 10> motifNames{
    "key-fret", "lotus-petals", "waves", "clouds", "ruyi", "plantain", "flower-scroll", "coins", "spirals", "lattice"};

/// sRGB, from 0 to 1.
struct Rgb {
    float red = 0;
    float green = 0;
    float blue = 0;

    friend Rgb operator*(Rgb a, float s) { return {a.red * s, a.green * s, a.blue * s}; }
};

/// A colour for each atmosphere.
struct KilnColour {
    Rgb reduced;
    Rgb oxidised;

    [[nodiscard]] Rgb in(Atmosphere atmosphere) const
    {
        return atmosphere == Atmosphere::Reduction ? reduced : oxidised;
    }
};

/// A motif repeated around the pot, between two values of `Surface::alongOf`.
struct Border {
    int motif = 0;
    Pigment pigment = Pigment::Cobalt;
    double from = 0;
    double to = 0;

    friend bool operator==(const Border&, const Border&) = default;
};

/// Words, by language code.
using Words = std::map<std::string, std::string>;

/// A glaze file, as docs/glazes.md describes it. Lengths are millimetres. The default is no glaze at all.
struct Glaze {
    struct Label {
        Words name;
        std::string chinese;
        Words period;
        Words place;
        Words cause;
    };
    struct Crackle {
        double size = 0;
        double width = 0;
        float strength = 0;
        KilnColour colour;
    };
    struct Splashes {
        double size = 0;
        float amount = 0;
        float softness = 0;
        KilnColour colour;
        KilnColour halo;
    };
    struct Streaks {
        double width = 0;
        double length = 0;
        float amount = 0;
        float strength = 0;
        /// How far down from the rim they fade out, as a share of the wall, or 0 if they do not.
        double reach = 0;
        double chance = 1;
        KilnColour colour;
    };
    struct Spots {
        double size = 0;
        double spacing = 0;
        /// The share of firings in which they appear.
        double chance = 1;
        float strength = 0;
        KilnColour colour;
    };

    /// The file's JSON, which a pot keeps so that it looks the same when the file has changed or gone.
    std::string source;
    std::string id = "bare";
    int order = 0;
    Label label;
    /// What the ware is usually made of and made into.
    ClayBody body = ClayBody::Earthenware;
    std::string form;

    int temperature = 1000;
    /// The usual one first.
    std::vector<Atmosphere> atmospheres{Atmosphere::Oxidation, Atmosphere::Reduction};

    Rgb raw;
    KilnColour thin;
    KilnColour colour;
    KilnColour pooled;
    KilnColour foot;
    float opacity = 0;
    float gloss = 0;
    float flow = 0;
    float depth = 0;
    float bubbles = 0;
    float clouds = 0;
    float tears = 0;
    double bareFoot = 0;
    double bareRim = 0;

    std::vector<Splashes> splashes;
    std::vector<Streaks> streaks;
    std::vector<Spots> spots;
    std::vector<Crackle> crackle;
    std::vector<Border> borders;

    friend bool operator==(const Glaze& a, const Glaze& b) { return a.source == b.source; }
};

} // namespace pottery
