#include "glaze/PaintLayer.h"

namespace pottery
{

namespace
{

/// Pale before dark, so that an outline stays whole. Wax keeps all the rest off.
constexpr std::array layingOrder{Pigment::Sprig, Pigment::Scratch, Pigment::White,  Pigment::Yellow, Pigment::Turquoise,
                                 Pigment::Green, Pigment::Cobalt,  Pigment::Purple, Pigment::Copper, Pigment::Red,
                                 Pigment::Iron,  Pigment::Black,   Pigment::Resist};

/// Each of `columns` takes the amount that is `shift` columns further round.
ALSO_FOR_AVX2 void readAmounts(const std::uint8_t* row, int shift, Pigments::Touched columns,
                               std::vector<float>& amounts)
{
    const int width = static_cast<int>(amounts.size());
    float* out = amounts.data();
    if (row == nullptr) {
        std::fill(out + columns.first, out + columns.end, 0.0F);
        return;
    }
    for (const int offset : {shift - width, shift, shift + width}) {
        const int end = std::min(columns.end, width - offset);
        INDEPENDENT_ITERATIONS
        for (int x = std::max(columns.first, -offset); x < end; ++x)
            out[x] = static_cast<float>(row[x + offset]) * (1.0F / 255);
    }
}

} // namespace

PaintLayer::PaintLayer(const Pigments& pigments, const Pot& pot, Mottling* mottling)
    : m_pigments(pigments), m_grid(pigments.grid()), m_firing(pot.firing), m_mottling(mottling),
      m_isMolten(mottling != nullptr), m_flow(pot.decoration.glaze.flow), m_bleed(pot.decoration.glaze.bleed),
      m_brush(pot.decoration.glaze.brush), m_heaping(m_grid, 1.1, 1.3, pot.seed + 7),
      m_pooling(m_grid, 5, 6, pot.seed + 8), m_running(m_grid, 1.2, 16, pot.seed + 9),
      m_bristles(m_grid, 17, 0.8, pot.seed + 10), m_amount(m_grid.width())
{
    m_near.fill(m_amount);
    if (const Glaze& glaze = pot.decoration.glaze; m_isMolten && m_firing && glaze.opacity > 0) {
        m_veil = std::min(0.25F, 2 * glaze.bubbles * glaze.depth);
        m_pooled = glaze.pooled.in(*m_firing);
    }
    if (m_isMolten && pot.decoration.showsDesign())
        m_fineness = std::clamp(m_grid.surface().length() / 900, 0.45, 1.0);
    std::ranges::transform(allPigments, m_colourants.begin(),
                           [&](Pigment pigment) { return colourantOf(pigment, pot); });
}

bool PaintLayer::gather(Pigment pigment, int y, Pigments::Touched columns)
{
    const Colourant& colourant = m_colourants.at(static_cast<size_t>(pigment));
    const SurfaceGrid::Row& row = m_grid.row(y);
    const double seeping = m_isMolten ? 2 * m_bleed * colourant.bleed : 0;
    const double span = m_isMolten ? std::max(0.45, 0.8 * m_brush * m_brush * m_brush) : 0.45;
    const auto stepsOf = [&](double texel) {
        return static_cast<int>(
            std::clamp<double>(std::round(m_fineness * std::max(seeping, span) / texel), 1, m_isMolten ? 6 : reach));
    };
    const std::uint8_t* own = m_pigments.row(pigment, y);
    const std::uint8_t* before = m_pigments.row(pigment, std::max(y - stepsOf(row.spacing), 0));
    const std::uint8_t* after = m_pigments.row(pigment, std::min(y + stepsOf(row.spacing), m_grid.height() - 1));
    if (own == nullptr && before == nullptr && after == nullptr)
        return false;
    readAmounts(own, 0, columns, m_amount);
    const bool isBrushed = m_isMolten && m_brush > 0;
    if (seeping > 0 || colourant.relief != 0 || isBrushed) {
        readAmounts(before, 0, columns, m_near[0]);
        readAmounts(after, 0, columns, m_near[1]);
        readAmounts(own, -stepsOf(row.texelWidth), columns, m_near[2]);
        readAmounts(own, stepsOf(row.texelWidth), columns, m_near[3]);
    }
    if (isBrushed)
        brush(pigment, y);
    if (seeping > 0)
        melt(pigment, y);
    return true;
}

/// A line swells and thins with the hand's weight, and a wash is darker where the brush was full or went twice.
ALSO_FOR_AVX2 void PaintLayer::brush(Pigment pigment, int y)
{
    const int width = m_grid.width();
    const Mottling::Row hand = m_mottling->row(y, 9);
    const Mottling::Row load = m_mottling->row(y, 23 + static_cast<int>(pigment));
    const float* bristles = m_bristles.row(y);
    const float thinning = m_brush;
    const float swelling = m_bleed > 0 ? m_brush : 0;
    const float loading = pigment < Pigment::Sprig ? m_brush : 0;
    INDEPENDENT_ITERATIONS
    for (int x = 0; x < width; ++x) {
        const float own = m_amount[x];
        const float most =
            std::max(std::max(std::max(m_near[0][x], m_near[1][x]), std::max(m_near[2][x], m_near[3][x])), own);
        const float least =
            std::min(std::min(std::min(m_near[0][x], m_near[1][x]), std::min(m_near[2][x], m_near[3][x])), own);
        const float weight = 0.3F * hand.medium[x] + 0.9F * hand.broad[x] + 0.2F * hand.fine[x];
        const float line =
            own + swelling * (most - own) * unitClamp(weight) - thinning * (own - least) * unitClamp(-0.8F * weight);
        const float twice = ramp(0.15F, 0.3F, load.medium[x] + 0.3F * bristles[x]);
        m_amount[x] = line * (1 + loading * (0.34F * load.broad[x] + 0.12F * load.medium[x] + 0.22F * twice +
                                             0.1F * bristles[x] + 0.1F * load.grit[x] - 0.05F));
    }
}

ALSO_FOR_AVX2 void PaintLayer::melt(Pigment pigment, int y)
{
    const SurfaceGrid::Row& row = m_grid.row(y);
    const int width = m_grid.width();
    const float* heaping = m_heaping.row(y);
    const float seeping = unitClamp(2 * m_bleed * m_colourants.at(static_cast<size_t>(pigment)).bleed);
    INDEPENDENT_ITERATIONS
    for (int x = 0; x < width; ++x) {
        const float around = 0.25F * (m_near[0][x] + m_near[1][x] + m_near[2][x] + m_near[3][x]);
        m_amount[x] = blend(m_amount[x], around, seeping * (0.7F + 0.3F * heaping[x]));
    }
    const auto uphill = static_cast<float>(2.4 * m_flow * m_flow * row.normal.radius / row.spacing);
    const float* running = m_running.row(y);
    for (int x = 0; x < width && std::abs(uphill) > 0.7F; ++x) {
        const int above = std::clamp(y + static_cast<int>(uphill * (0.7F + running[x])), 0, m_grid.height() - 1);
        m_amount[x] = std::max(m_amount[x], static_cast<float>(m_pigments.at(pigment, x, above)) / (3 * 255));
    }
}

ALSO_FOR_AVX2 void PaintLayer::colour(const Colourant& colourant, int y, RowFinish& finish, Pigments::Touched columns)
{
    const float* heaping = m_heaping.row(y);
    const float* pooling = m_pooling.row(y);
    const float* veil = m_isMolten ? m_mottling->row(y, 10).broad : pooling;
    const Rgb wash = m_firing ? colourant.fired.wash.in(*m_firing) : colourant.raw;
    const Rgb heavy = m_firing ? colourant.fired.heavy.in(*m_firing) : colourant.raw * 0.85F;
    const float mottling = m_isMolten ? 0.05F + 0.12F * unitClamp(3 * m_bleed * colourant.bleed) : 0.03F;
    const float heaps = m_isMolten ? colourant.heaping * unitClamp(4 * m_bleed) : 0;
    const float dulling = m_isMolten && colourant.roughness > 0 ? 1 : 0;
    const float roughness = colourant.roughness;
    INDEPENDENT_ITERATIONS
    for (int x = columns.first; x < columns.end; ++x) {
        const float amount = m_amount[x] * (1 + mottling * (0.6F * heaping[x] + pooling[x]));
        // Where cobalt lies thick, it comes up through the glaze in black specks.
        const float heap = heaps * ramp(0.9F, 1.25F, amount * (1 + 0.4F * heaping[x]));
        const float cover = unitClamp(1.7F * amount) * (1 - m_veil * ramp(-0.9F, 1, veil[x] + 0.25F * pooling[x]));
        finish.colour.tint(x, blend(blend(wash, heavy, ramp(0.35F, 1.05F, amount)), rgb(0x121420), 0.85F * heap),
                           cover);
        finish.roughness[x] = blend(finish.roughness[x], roughness, dulling * cover) + 0.2F * heap;
    }
}

/// A normal map levels off at gentle slopes, and is not kept up while a finger paints, so relief is also shaded in.
ALSO_FOR_AVX2 void PaintLayer::emboss(const Colourant& colourant, int y, RowFinish& finish, Pigments::Touched columns)
{
    const float relief = colourant.relief;
    const float strength = std::clamp(relief, -0.3F, 0.6F) * (m_isMolten ? 0.7F : 1);
    const float upward = m_grid.row(y).part < Part::InnerWall ? 1 : -1;
    INDEPENDENT_ITERATIONS
    for (int x = columns.first; x < columns.end; ++x) {
        const float around = 0.25F * (m_near[0][x] + m_near[1][x] + m_near[2][x] + m_near[3][x]);
        const float slope = upward * (0.8F * (m_near[0][x] - m_near[1][x]) + 0.45F * (m_near[3][x] - m_near[2][x]));
        const float lit = 0.85F * slope / (0.3F + std::abs(slope));
        finish.colour.set(x, finish.colour[x] * (1 + strength * (lit - 2 * std::max(0.0F, around - m_amount[x]))));
        finish.height[x] += relief * blend(m_amount[x], around, 0.6F);
    }
}

void PaintLayer::lay(int y, RowFinish& finish, Pigments::Touched columns)
{
    for (const Pigment pigment : layingOrder) {
        if (!gather(pigment, y, columns))
            continue;
        const Colourant& colourant = m_colourants.at(static_cast<size_t>(pigment));
        if (pigment == Pigment::Sprig) { // the glaze covers it too
            const Rgb crest = m_firing ? colourant.fired.wash.in(*m_firing) : colourant.raw;
            for (int x = columns.first; x < columns.end; ++x)
                finish.colour.tint(x, crest, 0.55F * m_amount[x]);
            for (int x = columns.first; x < columns.end && m_pooled; ++x) {
                const float most = std::max(std::max(m_near[0][x], m_near[1][x]), std::max(m_near[2][x], m_near[3][x]));
                finish.colour.tint(x, *m_pooled, unitClamp(1.6F * (most - m_amount[x])));
            }
        } else {
            colour(colourant, y, finish, columns);
        }
        if (colourant.relief != 0)
            emboss(colourant, y, finish, columns);
    }
}

} // namespace pottery
