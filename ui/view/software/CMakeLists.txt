add_library(software_painter OBJECT backdrop_blitter.cpp blitter.cpp cut_outs.cpp painter.cpp pose_cache.cpp
    sampler.cpp)
target_link_libraries(software_painter PRIVATE game Qt6::Concurrent Qt6::Gui)
# Unoptimised, it is too slow to play with. See runVectorised() for why the ABI of wide vectors does not matter.
target_compile_options(software_painter PRIVATE -O2 -Wno-psabi)
if(MINGW)
    # GCC does not align the stack for them on Windows.
    target_compile_options(software_painter PRIVATE -Wa,-muse-unaligned-vector-move)
endif()
target_link_libraries(ui PRIVATE software_painter)
