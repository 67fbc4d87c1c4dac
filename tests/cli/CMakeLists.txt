add_executable(exec_bot exec_bot.c)
set_target_properties(exec_bot PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
cardgolf_warnings(exec_bot)
