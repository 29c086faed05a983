# The game window. Without its libraries everything else still builds, and `waygate play` says what is missing.
pkg_check_modules(CLIENT QUIET IMPORTED_TARGET sdl2>=2.0.18 SDL2_ttf>=2.0.18 epoxy cglm)
if(NOT CLIENT_FOUND)
    return()
endif()

file(GLOB_RECURSE client_sources CONFIGURE_DEPENDS src/client/*.c)
list(FILTER client_sources EXCLUDE REGEX "/client/main\\.c$")
add_library(waygate_client STATIC ${client_sources})
target_link_libraries(waygate_client PUBLIC waygate_api PkgConfig::CLIENT PkgConfig::JANSSON)

add_executable(waygate-play src/client/main.c)
target_link_libraries(waygate-play PRIVATE waygate_client)
add_dependencies(programs waygate-play)
add_dependencies(delivery waygate-play)
install(TARGETS waygate-play)
