cmake_minimum_required(VERSION 3.20)
project(match C)

find_package(Waygate REQUIRED)
add_executable(match match.c)
target_link_libraries(match PRIVATE Waygate::waygate)
