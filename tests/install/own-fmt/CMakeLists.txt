# A host with its own fmt and RapidJSON. STEPS is the order in which it adds fmt and cardgolf.
cmake_minimum_required(VERSION 3.25)
project(host LANGUAGES CXX)
include(FetchContent)
add_compile_options(-fno-exceptions -fno-rtti)  # As game engines do.

foreach(step ${STEPS})
  if(step STREQUAL cardgolf)
    add_subdirectory(${CARDGOLF_ROOT} cardgolf)
    continue()
  endif()
  if(TARGET fmt OR TARGET fmt::fmt OR TARGET fmt::fmt-header-only OR TARGET RapidJSON)
    message(FATAL_ERROR "cardgolf has made a target of a dependency")
  endif()
  if(step STREQUAL find_fmt)
    find_package(fmt 9 REQUIRED)
  else()
    FetchContent_Declare(fmt SOURCE_DIR ${PROJECT_SOURCE_DIR}/fmt)
    FetchContent_MakeAvailable(fmt)
  endif()
endforeach()

add_executable(host host.cpp)
target_link_libraries(host PRIVATE fmt::fmt cardgolf::static)
