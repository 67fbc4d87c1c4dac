add_library(balance_figures STATIC figures.cpp)
target_include_directories(balance_figures PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(balance_figures PUBLIC cardgolf_private cardgolf::static)
cardgolf_warnings(balance_figures)

add_executable(balance main.cpp)
target_link_libraries(balance PRIVATE balance_figures)
target_compile_definitions(balance PRIVATE FMT_HEADER_ONLY)
cardgolf_warnings(balance)
