cardgolf_require_headers(CLI11 CLI/CLI.hpp)
cardgolf_require_library(utf8proc utf8proc.h utf8proc libutf8proc.a utf8proc)
cardgolf_require_library(libuv uv.h uv_a libuv_a.a libuv.a uv)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(cardgolf_program ${sources})
set_target_properties(cardgolf_program PROPERTIES
  OUTPUT_NAME cardgolf RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_include_directories(cardgolf_program PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(cardgolf_program PRIVATE
  cardgolf_private cardgolf::static cardgolf_libuv cardgolf_utf8proc)
target_compile_options(cardgolf_program PRIVATE -O1)  # The library does the heavy work.
cardgolf_unity(cardgolf_program)
cardgolf_warnings(cardgolf_program)
