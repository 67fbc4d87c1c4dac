cardgolf_require(benchmark 1.7)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(cardgolf_bench ${sources})
target_link_libraries(cardgolf_bench PRIVATE cardgolf::core cardgolf::cardgolf benchmark::benchmark)
# The baseline and the core get the same flags. The shared library keeps its portable ones.
target_compile_options(cardgolf_bench PRIVATE -O3 -march=native)
cardgolf_warnings(cardgolf_bench)
