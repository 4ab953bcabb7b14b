find_library(PULSE_LIBRARY pulse REQUIRED)

target_sources(app PRIVATE
    audio.cpp audio.h
    cues.cpp cues.h
    mixer.cpp mixer.h
    music.cpp music.h
    sound_server.cpp sound_server.h
    speaker.cpp speaker.h
    track.cpp track.h
)
target_link_libraries(app PUBLIC Qt6::Multimedia PRIVATE "${PULSE_LIBRARY}")
