add_library(pottery_glaze STATIC
    Bisque.cpp
    Brush.cpp
    Canvas.cpp
    ClayGrain.cpp
    Coat.cpp
    CoatBand.cpp
    Crackle.cpp
    GlazeEdge.cpp
    Grain.cpp
    Maps.cpp
    PackedPaint.cpp
    PaintCache.cpp
    Paintable.cpp
    Painting.cpp
    Pigments.cpp
    Portrait.cpp
    Sheet.cpp
    SheetImage.cpp
    Underpainting.cpp
)
target_link_libraries(pottery_glaze PUBLIC pottery_mesh Qt6::Concurrent Qt6::Gui PRIVATE Qt6::Svg)
target_compile_options(pottery_glaze PRIVATE -fno-trapping-math) # lets loops with min and max vectorise
embed(pottery_glaze motifs/*.svg)
