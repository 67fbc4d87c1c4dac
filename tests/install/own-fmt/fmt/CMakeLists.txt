# Stands in for fmt's own project: the same targets, over the headers that the system has.
add_library(fmt INTERFACE)
add_library(fmt-header-only INTERFACE)
add_library(fmt::fmt ALIAS fmt)
add_library(fmt::fmt-header-only ALIAS fmt-header-only)
target_compile_definitions(fmt INTERFACE FMT_HEADER_ONLY)
