# The game window. Without its libraries everything else still builds, and `waygate play` says what is missing.
pkg_check_modules(CLIENT QUIET IMPORTED_TARGET sdl2>=2.0.18 SDL2_ttf>=2.0.18 epoxy cglm)
if(NOT CLIENT_FOUND)
    return()
endif()

file(GLOB_RECURSE client_sources CONFIGURE_DEPENDS src/client/*.c)
list(FILTER client_sources EXCLUDE REGEX "/client/main\\.c$")
add_library(waygate_client STATIC ${client_sources})
target_link_libraries(waygate_client PUBLIC waygate_api PkgConfig::CLIENT PkgConfig::JANSSON)
# SDL would include every vector intrinsic, which is half of what the compiler reads for each file.
target_compile_definitions(waygate_client PUBLIC SDL_DISABLE_IMMINTRIN_H)

# Mesa's driver keeps a few blocks in its globals, which look leaked once it is unloaded. So under the sanitizers
# nothing is unloaded, and no leak has to be suppressed.
if(WAYGATE_SANITIZE)
    set(no_unloading ${CMAKE_CURRENT_BINARY_DIR}/generated/no_unloading.c)
    file(CONFIGURE OUTPUT ${no_unloading}
         CONTENT "#include <dlfcn.h>\nint dlclose(void *library) { (void)library; return 0; }\n")
    target_sources(waygate_client INTERFACE ${no_unloading})
endif()

add_executable(waygate-play src/client/main.c)
target_link_libraries(waygate-play PRIVATE waygate_client)
add_dependencies(programs waygate-play)
add_dependencies(delivery waygate-play)
install(TARGETS waygate-play)
