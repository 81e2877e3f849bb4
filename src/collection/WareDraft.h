#pragma once

#include "collection/Label.h"
#include "collection/Palette.h"

namespace pottery
{

/// A glaze while staff are working on it: another's file, with some of its keys changed.
class WareDraft
{
public:
    enum class Colour { Glaze, Thin, Pooled, Foot };
    /// Each runs from 0 to 1.
    enum class Quality { Gloss, Opacity, Flow, Clouds, Crackle, Speckle };

    WareDraft() = default;
    explicit WareDraft(const Glaze& base);

    /// As its usual firing gives it.
    [[nodiscard]] QColor colour(Colour which) const;
    /// The edges and the pools follow the glaze.
    void setColour(Colour which, QColor colour);
    void takeColours(const Palette& palette);
    [[nodiscard]] double quality(Quality which) const;
    void setQuality(Quality which, double share);

    [[nodiscard]] bool hasFineLip() const { return glaze().hasFineLip; }
    void setFineLip(bool isFine) { m_keys["fine_lip"] = isFine; }

    /// The splashes, streaks and painted design of its base.
    [[nodiscard]] bool hasPattern() const;
    bool keepsPattern = true;
    /// Ahead of the shipped ones.
    int order = 0;

    [[nodiscard]] Label label() const { return Label(m_keys.value("label", nlohmann::json::object())); }
    [[nodiscard]] QByteArray file(const QString& id, const nlohmann::json& label) const;
    [[nodiscard]] Glaze glaze() const;

private:
    nlohmann::json m_keys = {{"colour", "#a0a0a0"}};
};

} // namespace pottery
