add_library(translations OBJECT)
target_link_libraries(translations PRIVATE Qt6::Core)

# The target update_translations brings the catalogues up to date with the sources.
file(GLOB_RECURSE worded_sources ../app/*.cpp ../app/*.h ../ui/*.cpp ../ui/*.h)
qt_add_translations(translations
    TS_FILES space-birds_es.ts
    SOURCES ${worded_sources}
    INCLUDE_DIRECTORIES "${PROJECT_SOURCE_DIR}"
    LUPDATE_OPTIONS -locations none -no-obsolete
    LRELEASE_OPTIONS -silent
)
