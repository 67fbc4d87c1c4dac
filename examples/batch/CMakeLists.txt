add_executable(batch_example batch.c)
target_link_libraries(batch_example PRIVATE cardgolf::cardgolf)
cardgolf_warnings(batch_example)
add_test(NAME Example.Batch COMMAND batch_example)
# Each game takes 9 holes of 8 tee flips and 24 turns of two moves, so one fits in 1,000 steps.
set_tests_properties(Example.Batch PROPERTIES PASS_REGULAR_EXPRESSION "^64 games finished")
