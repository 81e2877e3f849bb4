#include "glaze/PackedPaint.h"

#include <QImage>

#include <cstring>

namespace pottery
{

PackedPaint::PackedPaint(const Pigments& pigments)
    : m_width(pigments.grid().width()), m_height(pigments.grid().height()), m_discRows(pigments.grid().discRows()),
      m_tiles(static_cast<size_t>(tilesAround()) * ((m_height + tileSide - 1) / tileSide))
{
    repack(pigments, {0, m_height});
}

void PackedPaint::repack(const Pigments& pigments, Rows rows)
{
    const auto wordOf = [](Paint paint) { return std::bit_cast<std::uint32_t>(paint); };
    Tile runs;
    for (int top = rows.first / tileSide * tileSide; top < rows.end; top += tileSide) {
        for (int left = 0; left < m_width; left += tileSide) {
            runs.clear();
            for (int y = top; y < std::min(top + tileSide, m_height); ++y) {
                const Paint* end = pigments.row(y) + std::min(left + tileSide, m_width);
                for (const Paint* first = pigments.row(y) + left; first != end; first += runs.back().length) {
                    const Paint* next =
                        std::find_if(first, end, [&](Paint each) { return wordOf(each) != wordOf(*first); });
                    runs.push_back({*first, static_cast<std::uint16_t>(next - first)});
                }
            }
            std::shared_ptr<const Tile>& tile = m_tiles[top / tileSide * tilesAround() + left / tileSide];
            if (std::ranges::all_of(runs, isBlank, &Run::paint))
                tile.reset();
            else if (!tile || *tile != runs)
                tile = std::make_shared<const Tile>(runs);
        }
    }
}

void PackedPaint::unpack(const std::function<Paint*(int)>& rowAt) const
{
    for (int index = 0; index < std::ssize(m_tiles); ++index) {
        if (!m_tiles[index])
            continue;
        const int left = index % tilesAround() * tileSide;
        auto run = m_tiles[index]->begin();
        for (int y = index / tilesAround() * tileSide; run != m_tiles[index]->end(); ++y) {
            Paint* row = rowAt(y);
            for (Paint* texel = row + left; texel != row + std::min(left + tileSide, m_width); ++run)
                texel = std::fill_n(texel, run->length, run->paint);
        }
    }
}

void PackedPaint::unpackInto(Pigments& pigments) const
{
    const SurfaceGrid& grid = pigments.grid();
    if (grid.width() == m_width) {
        unpack([&](int y) { return pigments.rewrite(y).data(); });
        return;
    }
    QImage whole(m_width, m_height, QImage::Format_ARGB32_Premultiplied); // in which Qt scales each channel by itself
    whole.fill(0);
    unpack([&](int y) { return reinterpret_cast<Paint*>(whole.scanLine(y)); });
    // Base, strip and floor are each spaced evenly, but not alike.
    const std::array from{0, m_discRows, m_height - m_discRows, m_height};
    const std::array to{0, grid.discRows(), grid.height() - grid.discRows(), grid.height()};
    for (size_t part = 0; part + 1 < from.size(); ++part) {
        const QImage scaled =
            QImage(whole.constScanLine(from.at(part)), m_width, from.at(part + 1) - from.at(part), whole.format())
                .scaled(grid.width(), to.at(part + 1) - to.at(part), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        for (int y = 0; y < scaled.height(); ++y)
            std::memcpy(pigments.rewrite(to.at(part) + y).data(), scaled.constScanLine(y), scaled.bytesPerLine());
    }
}

size_t PackedPaint::bytesBeyond(const PackedPaint& other) const
{
    size_t bytes = m_tiles.size() * sizeof(m_tiles.front());
    for (size_t i = 0; i < m_tiles.size(); ++i) {
        if (m_tiles[i] && (i >= other.m_tiles.size() || m_tiles[i] != other.m_tiles[i]))
            bytes += m_tiles[i]->size() * sizeof(Run);
    }
    return bytes;
}

} // namespace pottery
