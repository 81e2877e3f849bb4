#include "glaze/Pigments.h"

#include "glaze/Rows.h"
#include "glaze/Underpainting.h"

#include <QThread>

namespace pottery
{
namespace
{

struct Colourant {
    Rgb raw;
    KilnColour wash;
    KilnColour heavy;
};

constexpr std::array<Colourant, 4> colourants{{
    {rgb(0x4b4b50), {rgb(0x4d6fb8), rgb(0x5673b2)}, {rgb(0x14215e), rgb(0x1b2554)}},
    {rgb(0x83463a), {rgb(0x5a3a25), rgb(0x6b3b20)}, {rgb(0x1c1512), rgb(0x241611)}},
    {rgb(0x6fa596), {rgb(0xb2504f), rgb(0x4f9c72)}, {rgb(0x7c1722), rgb(0x1a6043)}},
    {rgb(0xf6f4ef), {rgb(0xeceee9), rgb(0xf0e9d8)}, {rgb(0xf6f7f4), rgb(0xf8f3e6)}},
}};

} // namespace

std::span<Paint> Pigments::rewrite(int y)
{
    m_touched[y] = {0, grid().width()};
    return texels().subspan(grid().index(0, y), grid().width());
}

void Pigments::take(const PaintPatch& patch)
{
    const int end = std::min(patch.x + PaintPatch::width, grid().width());
    const int bytes = (end - patch.x) * static_cast<int>(sizeof(Paint));
    const auto* least = reinterpret_cast<const std::uint8_t*>(patch.least.data());
    const auto* most = reinterpret_cast<const std::uint8_t*>(patch.most.data());
    for (int y = patch.rows.first; y < patch.rows.end;
         ++y, least += PaintPatch::rowBytes, most += PaintPatch::rowBytes) {
        auto* paint = reinterpret_cast<std::uint8_t*>(&m_paint[grid().index(patch.x, y)]);
        INDEPENDENT_ITERATIONS
        for (int i = 0; i < bytes; ++i)
            paint[i] = std::min(std::max(paint[i], least[i]), most[i]);
        m_touched[y] = {std::min(m_touched[y].first, patch.x), std::max(m_touched[y].end, end)};
    }
}

void Pigments::layAll(std::span<const SharedMark> marks, const std::stop_token& stop)
{
    if (marks.empty())
        return;
    const int shares = std::clamp(2 * QThread::idealThreadCount(), 2, 16); // each must walk every stroke
    const int tileRows = (grid().height() + PaintPatch::height - 1) / PaintPatch::height;
    const auto edge = [&](int share) {
        return std::min(tileRows * share / shares * PaintPatch::height, grid().height());
    };
    forEachRow(shares, [&](int share) {
        const Rows rows{edge(share), edge(share + 1)};
        if (rows.first == rows.end)
            return;
        Underpainting layers(grid(), rows);
        for (size_t i = marks.size(); i > 0 && !stop.stop_requested(); --i)
            layers.lay(*marks[i - 1], rows);
        layers.layOn(*this);
    });
}

Rgb painted(Rgb ground, Paint paint, std::optional<Atmosphere> firing, float mottle)
{
    for (size_t i = 0; i < paint.size(); ++i) {
        if (paint[i] == 0)
            continue;
        const Colourant& colourant = colourants[i];
        const float amount = static_cast<float>(paint[i]) / 255 * (1 + 0.17F * mottle);
        const Rgb colour =
            firing ? blend(colourant.wash.in(*firing), colourant.heavy.in(*firing), ramp(0.35F, 1.05F, amount))
                   : colourant.raw;
        ground = blend(ground, colour, unitClamp(amount * (firing ? 1.6F : 1.25F)));
    }
    return ground;
}

} // namespace pottery
