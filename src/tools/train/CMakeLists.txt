add_executable(grid_trainer main.cpp learner.cpp self_play.cpp)
target_link_libraries(grid_trainer PRIVATE cardgolf_private cardgolf::static)
cardgolf_unity(grid_trainer)
cardgolf_warnings(grid_trainer)
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
  # With no fused or reordered arithmetic, the weights do not depend on the instructions used.
  target_compile_options(grid_trainer PRIVATE -ffp-contract=off -fno-math-errno -fno-trapping-math)
  if(CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64" AND NOT CMAKE_CROSSCOMPILING)
    target_compile_options(grid_trainer PRIVATE -march=native)
  endif()
endif()

set(weights ${PROJECT_SOURCE_DIR}/src/lib/bots/grid/weights)
add_custom_target(grid_weights
  COMMAND grid_trainer play_nine printed 2500 ${weights}/play_nine.inc
  COMMAND grid_trainer six_card_golf printed 1200 ${weights}/six_card_golf.inc
  USES_TERMINAL VERBATIM)
# These rows build on the others, as they were when the trainer was compiled.
add_custom_target(house_weights
  COMMAND grid_trainer play_nine house 400 ${weights}/play_nine_house.inc
  COMMAND grid_trainer six_card_golf house 400 ${weights}/six_card_golf_house.inc
  USES_TERMINAL VERBATIM)

foreach(rows printed house)
  foreach(run first second)
    add_test(NAME GridTrainer.Runs.${rows}.${run}
      COMMAND grid_trainer six_card_golf ${rows} 2 ${rows}.${run}.inc)
    set_tests_properties(GridTrainer.Runs.${rows}.${run} PROPERTIES FIXTURES_SETUP trained_${rows})
  endforeach()
  add_test(NAME GridTrainer.IsReproducible.${rows}
    COMMAND ${CMAKE_COMMAND} -E compare_files ${rows}.first.inc ${rows}.second.inc)
  set_tests_properties(GridTrainer.IsReproducible.${rows}
    PROPERTIES FIXTURES_REQUIRED trained_${rows})
endforeach()
