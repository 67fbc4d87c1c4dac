# cardgolf_require(NAME) finds an installed package, or else fetches its pinned version.
# Only the targets that use a dependency ask for it.
include(FetchContent)

macro(cardgolf_declare name oldest repository tag)
  FetchContent_Declare(${name}
    GIT_REPOSITORY https://github.com/${repository}.git GIT_TAG ${tag} GIT_SHALLOW ON SYSTEM)
  set(cardgolf_oldest_${name} ${oldest})
endmacro()

cardgolf_declare(fmt 9.1 fmtlib/fmt 9.1.0)
cardgolf_declare(nlohmann_json 3.11 nlohmann/json v3.11.2)
cardgolf_declare(CLI11 2.1 CLIUtils/CLI11 v2.1.2)
cardgolf_declare(utf8proc 2.8 JuliaStrings/utf8proc v2.8.0)
cardgolf_declare(GTest 1.12 google/googletest release-1.12.1)
cardgolf_declare(benchmark 1.7 google/benchmark v1.7.1)

function(cardgolf_require name)
  find_package(${name} ${cardgolf_oldest_${name}} CONFIG QUIET GLOBAL)
  if(NOT ${name}_FOUND)
    message(STATUS "cardgolf: ${name} is not installed, so it is being fetched")
    set(BENCHMARK_ENABLE_TESTING OFF)
    set(BENCHMARK_ENABLE_INSTALL OFF)
    set(INSTALL_GTEST OFF)
    set(CMAKE_POLICY_DEFAULT_CMP0077 NEW)
    FetchContent_MakeAvailable(${name})
  endif()
endfunction()

# Gives the target `utf8proc`, which installs no CMake package. Its static archive comes first, so
# that the program needs no more at run time than the library does.
function(cardgolf_require_utf8proc)
  find_path(UTF8PROC_INCLUDE_DIR utf8proc.h)
  find_library(UTF8PROC_LIBRARY NAMES libutf8proc.a utf8proc)
  if(UTF8PROC_INCLUDE_DIR AND UTF8PROC_LIBRARY)
    add_library(utf8proc UNKNOWN IMPORTED)
    set_target_properties(utf8proc PROPERTIES
      IMPORTED_LOCATION ${UTF8PROC_LIBRARY} INTERFACE_INCLUDE_DIRECTORIES ${UTF8PROC_INCLUDE_DIR})
  else()
    message(STATUS "cardgolf: utf8proc is not installed, so it is being fetched")
    set(UTF8PROC_INSTALL OFF)
    set(BUILD_SHARED_LIBS OFF)
    set(CMAKE_POLICY_DEFAULT_CMP0077 NEW)
    FetchContent_MakeAvailable(utf8proc)
  endif()
endfunction()
