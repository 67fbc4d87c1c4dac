# The library as one WebAssembly module. Configure it with emcmake, as build.sh does.
cmake_minimum_required(VERSION 3.25)
project(cardgolf_wasm LANGUAGES C CXX)
cmake_path(SET root NORMALIZE ${CMAKE_CURRENT_SOURCE_DIR}/../..)

# Offers the host's copy of a header-only dependency to find_package(). Its own package file
# refuses a 32-bit target, and its include folder may hold the host's C library too. Without a
# copy, the root project fetches one.
function(borrow_headers package header target)
  cmake_path(GET header PARENT_PATH folder)
  find_path(${package}_headers ${header} NO_CMAKE_FIND_ROOT_PATH
    PATHS /usr/include /usr/local/include /opt/homebrew/include)
  if(NOT ${package}_headers)
    return()
  endif()
  set(include ${CMAKE_BINARY_DIR}/borrowed/${package})
  file(COPY ${${package}_headers}/${folder} DESTINATION ${include} FOLLOW_SYMLINK_CHAIN)
  add_library(${target} INTERFACE IMPORTED GLOBAL)
  target_include_directories(${target} INTERFACE ${include})
  set(config ${CMAKE_FIND_PACKAGE_REDIRECTS_DIR}/${package}-config)
  file(WRITE ${config}.cmake "")
  file(WRITE ${config}-version.cmake "set(PACKAGE_VERSION_COMPATIBLE TRUE)\n")
endfunction()
borrow_headers(fmt fmt/core.h fmt::fmt-header-only)
borrow_headers(nlohmann_json nlohmann/json.hpp nlohmann_json::nlohmann_json)

# The library throws internally, and turns every exception into a status at the C ABI.
add_compile_options(-O2 -fwasm-exceptions)
add_compile_definitions(NDEBUG)
add_subdirectory(${root} library EXCLUDE_FROM_ALL)
# Reading libc++'s headers again for each file would be most of the build.
target_precompile_headers(cardgolf_objects PRIVATE <algorithm> <functional> <memory> <ranges>
  <string> <variant> <vector> <fmt/core.h> <cardgolf/core.hpp>)

set(header ${root}/include/cardgolf.h)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${header})
file(STRINGS ${header} exports REGEX "^CARDGOLF_API ")
string(REGEX MATCHALL "cardgolf_[a-z_]+\\(" exports "${exports}")
list(TRANSFORM exports REPLACE "(.+)\\(" "_\\1")
list(JOIN exports "," exports)

add_executable(cardgolf_wasm runtime.cpp)
set_target_properties(cardgolf_wasm PROPERTIES OUTPUT_NAME cardgolf SUFFIX .wasm)
target_link_libraries(cardgolf_wasm PRIVATE cardgolf::static)
# Memory stays within the default 2 GiB, so that every address is a positive int32.
# ASSERTIONS picks the C library that conda-forge ships ready built, which saves compiling one.
target_link_options(cardgolf_wasm PRIVATE -O2 -fwasm-exceptions --no-entry -sSTANDALONE_WASM
  -sALLOW_MEMORY_GROWTH -sINITIAL_HEAP=2MB -sSTACK_SIZE=1MB -Wl,--stack-first -sASSERTIONS
  -sEXPORTED_FUNCTIONS=_malloc,_free,${exports})
