cardgolf_require(GTest 1.12)
include(GoogleTest)

# The suites that CI also runs under sanitizers, which are the tests with the label `library`.
add_custom_target(library_tests)

# cardgolf_add_suite(NAME LIBRARIES...) makes NAME_test from the *_test.cpp files of its folder.
function(cardgolf_add_suite name)
  file(GLOB sources CONFIGURE_DEPENDS *_test.cpp)
  add_executable(${name}_test ${sources})
  target_link_libraries(${name}_test PRIVATE ${ARGN} GTest::gtest_main)
  target_include_directories(${name}_test PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  target_compile_definitions(${name}_test PRIVATE CARDGOLF_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  target_compile_options(${name}_test PRIVATE -O1)  # Compiles in half the time.
  cardgolf_warnings(${name}_test)
  # The core's and the bots' suites play too many games for that; scripts/sanitize.sh runs them.
  if(NOT name MATCHES "^(core|.*bots)$")
    add_dependencies(library_tests ${name}_test)
    set(label PROPERTIES LABELS library)
  endif()
  gtest_discover_tests(${name}_test ${label} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)
endfunction()

# Every folder here, in examples/ and in src/tools/ that has a CMakeLists.txt is part of the build.
file(GLOB parts CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} */CMakeLists.txt
  ${PROJECT_SOURCE_DIR}/examples/*/CMakeLists.txt ${PROJECT_SOURCE_DIR}/src/tools/*/CMakeLists.txt)
foreach(part ${parts})
  cmake_path(GET part PARENT_PATH folder)
  add_subdirectory(${PROJECT_SOURCE_DIR}/${folder} ${PROJECT_BINARY_DIR}/${folder})
endforeach()
