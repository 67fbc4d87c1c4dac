# It also holds cardgolf.h to strict C99.
add_executable(golden golden.c)
set_target_properties(golden PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
target_link_libraries(golden PRIVATE cardgolf::cardgolf)
target_compile_options(golden PRIVATE -pedantic-errors)
cardgolf_warnings(golden)
add_test(NAME Golden.CProgramOnTheSharedLibrary COMMAND golden games.tsv records.jsonl
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
