#pragma once

#include "glaze/Maps.h"

namespace pottery
{

/// The two texels that one is blended from, with the weightier first. One that hardly counts is left out, because it
/// may lie across an edge and be quite another colour. `share` is the second's.
inline std::pair<size_t, size_t> weightierFirst(size_t first, size_t second, float share)
{
    constexpr float slight = 0.2F;
    return share < 0.5F ? std::pair(first, share < slight ? first : second)
                        : std::pair(second, share > 1 - slight ? second : first);
}

/// Follows cracks into the atlas from rows that are resampled on their way there: those of a disc, or of a part.
class CrackedTexels
{
public:
    /// `cracks` lie among that many texels, and must outlive this.
    CrackedTexels(const std::deque<Maps::Uncrazed>& cracks, size_t texels) : m_cracks(cracks), m_numbers(texels, none)
    {
        // Where two coats crack, the first entry has the colour from before both.
        for (std::uint32_t number = 0; const Maps::Uncrazed& crack : cracks) {
            m_numbers[crack.texel] = std::min(m_numbers[crack.texel], number);
            ++number;
        }
    }

    /// Adds a texel of the atlas to `into`, if a crack crosses either of the two that it is blended from. The first
    /// counts for more.
    void follow(size_t from, size_t andFrom, size_t texel, std::deque<Maps::Uncrazed>& into) const
    {
        if (const std::uint32_t number = m_numbers[m_numbers[from] != none ? from : andFrom]; number != none)
            into.emplace_back(m_cracks[number]).texel = static_cast<std::uint32_t>(texel);
    }

private:
    static constexpr std::uint32_t none = UINT32_MAX;

    const std::deque<Maps::Uncrazed>& m_cracks;
    std::vector<std::uint32_t> m_numbers;
};

} // namespace pottery
