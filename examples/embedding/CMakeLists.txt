add_executable(embedding_example embedding.c)
target_link_libraries(embedding_example PRIVATE cardgolf::cardgolf)
cardgolf_warnings(embedding_example)
add_test(NAME Example.Embedding COMMAND embedding_example)
set_tests_properties(Example.Embedding PROPERTIES
  PASS_REGULAR_EXPRESSION "c1 is already face up.\nflip\nturn\n.* showing")
