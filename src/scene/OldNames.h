#pragma once

#include "editing/BandTool.h"
#include "glaze/SurfaceGrid.h"
#include "scene/ShaderWarmup.h"

// Names that a release had, for programs that were written against it.
namespace pottery
{

class Bands : public pottery::BandTool
{
    Q_OBJECT
    QML_ELEMENT

public:
    using BandTool::BandTool;
};

class Rehearsal : public pottery::ShaderWarmup
{
    Q_OBJECT
    QML_ELEMENT

public:
    using ShaderWarmup::ShaderWarmup;
};

using Sheet = SurfaceGrid;

} // namespace pottery
