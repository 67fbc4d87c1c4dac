add_executable(minimal_c play.c)
set_target_properties(minimal_c PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
target_link_libraries(minimal_c PRIVATE cardgolf::cardgolf)

add_executable(minimal_cpp play.cpp)
target_link_libraries(minimal_cpp PRIVATE cardgolf::core)

add_library(minimal_house_rules OBJECT house_rules.cpp)
target_link_libraries(minimal_house_rules PRIVATE cardgolf::core)

foreach(program minimal_c minimal_cpp)
  cardgolf_warnings(${program})
  add_test(NAME examples.${program} COMMAND ${program})
  set_tests_properties(examples.${program} PROPERTIES
    PASS_REGULAR_EXPRESSION "^Player 1: -?[0-9]+\nPlayer 2: -?[0-9]+\n$")
endforeach()

add_executable(minimal_search search.cpp)
target_link_libraries(minimal_search PRIVATE cardgolf::core)
cardgolf_warnings(minimal_search)
add_test(NAME examples.minimal_search COMMAND minimal_search)
set_tests_properties(examples.minimal_search PROPERTIES
  PASS_REGULAR_EXPRESSION "^a1 is low with chance 0.102804\nThe search takes place 1\n$")
