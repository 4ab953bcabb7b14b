find_library(PULSE_LIBRARY pulse REQUIRED)

target_sources(app PRIVATE audio.cpp cues.cpp mixer.cpp music.cpp sound_server.cpp speaker.cpp )
target_link_libraries(app PRIVATE "${PULSE_LIBRARY}")
