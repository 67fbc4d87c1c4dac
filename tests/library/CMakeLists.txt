add_library(library_support STATIC support.cpp trial.cpp)
# The private headers are for reading JSON, formatting text and the limits.
target_link_libraries(library_support PUBLIC cardgolf_private cardgolf::static)
target_compile_definitions(library_support PRIVATE CARDGOLF_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_compile_options(library_support PRIVATE -O1)
cardgolf_unity(library_support)
cardgolf_warnings(library_support)

cardgolf_add_suite(library library_support)
target_sources(library_test PRIVATE calls.cpp client.cpp heap.cpp)
cardgolf_unity(library_test)
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize=")
  target_compile_definitions(library_test PRIVATE CARDGOLF_SANITIZED)
endif()

add_subdirectory(threads)
