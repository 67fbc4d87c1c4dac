add_executable(batch_example batch.c)
target_link_libraries(batch_example PRIVATE cardgolf::cardgolf)
cardgolf_warnings(batch_example)
add_test(NAME Example.Batch COMMAND batch_example)
# Each game takes 9 holes of 8 tee flips and 24 turns of two moves, so one fits in 1,000 steps.
set_tests_properties(Example.Batch PROPERTIES PASS_REGULAR_EXPRESSION "^64 games finished")

add_executable(opponents_example opponents.c)
target_link_libraries(opponents_example PRIVATE cardgolf::cardgolf)
cardgolf_warnings(opponents_example)
add_test(NAME Example.Opponents COMMAND opponents_example)
set_tests_properties(Example.Opponents PROPERTIES
  PASS_REGULAR_EXPRESSION "leads to [0-9.]+ strokes.*medium won [4-6][0-9] of 64 games")
