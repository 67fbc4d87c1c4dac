cardgolf_add_suite(bots library_support)
cardgolf_unity(bots_test)

# New weights or a changed search change its checksums; another compiler or platform must not.
add_executable(bot_choices choices.c)
target_link_libraries(bot_choices PRIVATE cardgolf::cardgolf)
cardgolf_warnings(bot_choices)
add_test(NAME Bots.ChooseTheSameEverywhere COMMAND bot_choices choices.tsv
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
