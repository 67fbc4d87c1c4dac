# The build inside cardgolf's own tree. The Makefile shows the route for an installed cardgolf.
find_package(SDL2 CONFIG QUIET)
if(NOT SDL2_FOUND)
  message(STATUS "cardgolf: SDL2 is not installed, so its example is left out")
  return()
endif()

add_library(sdl_table STATIC table.c draw.c)
target_link_libraries(sdl_table PUBLIC cardgolf::cardgolf SDL2::SDL2)
add_executable(sdl_golf main.c)
add_executable(sdl_smoke smoke.c)
target_link_libraries(sdl_golf PRIVATE sdl_table)
target_link_libraries(sdl_smoke PRIVATE sdl_table)

foreach(target sdl_table sdl_golf sdl_smoke)
  set_target_properties(${target} PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
  cardgolf_warnings(${target})
endforeach()
add_test(NAME examples.sdl_smoke COMMAND sdl_smoke)
