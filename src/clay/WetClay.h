#pragma once

#include "clay/ClaySettings.h"
#include "clay/Wall.h"

namespace pottery
{

/// A form that is being worked. It takes only the shapes that its lump is enough for.
class WetClay
{
public:
    WetClay(Form form, const ClaySettings& settings);

    /// Fits the wall of another form to the lump, and becomes that. False if there is too little clay for it.
    bool become(Form next);
    bool reshape(Outline outline);

    [[nodiscard]] const Form& form() const { return m_form; }
    [[nodiscard]] const Section& section() const { return m_section; }
    [[nodiscard]] const ClaySettings& settings() const { return m_settings; }

private:
    Form m_form;
    Section m_section;
    ClaySettings m_settings;
};

} // namespace pottery
