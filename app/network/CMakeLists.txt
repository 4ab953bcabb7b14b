find_package(PkgConfig REQUIRED)
pkg_check_modules(network_libraries REQUIRED IMPORTED_TARGET libenet libsodium miniupnpc)

add_library(network STATIC
    cipher.cpp
    guest_link.cpp
    handshake.cpp
    host_link.cpp
    invitation.cpp
    join_request.cpp
    link.cpp
    local_games.cpp
    match.cpp
    messages.cpp
    network_text.cpp
    party.cpp
    player_name.cpp
    port_mapping.cpp
    report_coding.cpp
    seating.cpp
    transport.cpp
)
target_link_libraries(network PUBLIC storage Qt6::Network PRIVATE Qt6::Concurrent PkgConfig::network_libraries)
set_target_properties(network PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
