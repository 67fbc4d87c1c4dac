# The library is linked only for its move text.
cardgolf_add_suite(core cardgolf_private cardgolf::static)

# Compiling this is the test.
add_library(core_bare OBJECT compile_time.cpp)
target_link_libraries(core_bare PRIVATE cardgolf::core)
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
  target_compile_options(core_bare PRIVATE -fno-exceptions -fno-rtti)
endif()
cardgolf_warnings(core_bare)

# A program of its own, since inline functions with and without assertions must not meet in one.
add_executable(core_assertions assertions.cpp)
target_link_libraries(core_assertions PRIVATE cardgolf::core GTest::gtest_main)
cardgolf_warnings(core_assertions)
add_test(NAME Core.Assertions COMMAND core_assertions)
