cmake_minimum_required(VERSION 3.25)
project(SpaceBirds VERSION 2.0.0 DESCRIPTION "Arcade shooter and rocket football" LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

option(BUILD_TESTING "Build the tests and benchmarks" ON)
option(JOIN_SOURCES "Compile the sources of each folder as one file" OFF)

find_package(Qt6 6.4 REQUIRED COMPONENTS Concurrent LinguistTools Multimedia Network OpenGLWidgets StateMachine Svg Widgets)
find_package(SDL2 REQUIRED)

# Without contraction a replay gives the same game on every compiler and CPU.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers -ffp-contract=off)
add_compile_definitions(QT_NO_CAST_FROM_ASCII QT_NO_CAST_TO_ASCII QT_NO_FOREACH)

# Uncompressed, so that sound is played straight from the program's file.
qt_add_big_resources(art_and_sound resources.qrc OPTIONS --no-compress)
add_library(resources STATIC ${art_and_sound})
set_target_properties(resources PROPERTIES LINKER_LANGUAGE CXX)
add_subdirectory(translations)

find_path(TYPEFACE_FOLDER Play-Bold.ttf PATHS /usr/share/fonts PATH_SUFFIXES truetype/play TTF
    DOC "The folder of the typeface Play" NO_CMAKE_FIND_ROOT_PATH REQUIRED)

string(TOLOWER ${CMAKE_SYSTEM_NAME} SYSTEM_FOLDER)
add_subdirectory(game)
set(CMAKE_AUTOMOC ON)
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
set(COMMON_QT_HEADERS <QApplication> <QDialog> <QKeyEvent> <QLabel> <QPainter> <QTimer> <algorithm>)
add_subdirectory(ui)
add_subdirectory(app)
if(JOIN_SOURCES)
    include(cmake/join_sources.cmake)
    join_sources(game ui app network storage)
endif()
include(packaging/${SYSTEM_FOLDER}/packaging.cmake)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
