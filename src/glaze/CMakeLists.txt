folder_library(pottery_glaze)
target_link_libraries(pottery_glaze PUBLIC pottery_mesh Qt6::Gui PRIVATE Qt6::Svg)
target_compile_options(pottery_glaze PRIVATE -fno-trapping-math) # lets loops with min and max vectorise
embed(pottery_glaze motifs/*.svg)
