# Programs that are built against release 1.0's header and run on today's library.
add_executable(old_caller old_caller.c)
add_executable(old_golden ../golden/golden.c)
target_include_directories(old_golden BEFORE PRIVATE 1.0)
foreach(program old_caller old_golden)
  target_link_libraries(${program} PRIVATE cardgolf::cardgolf)
  cardgolf_warnings(${program})
endforeach()

add_test(NAME Abi.OldStructsAreFilledAndNotOverrun COMMAND old_caller)
add_test(NAME Abi.OldProgramPlaysTheGoldenGames COMMAND old_golden games.tsv records.jsonl
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/tests/golden)
