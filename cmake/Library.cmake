# The services and the C ABI, compiled once for the shared and the static library.
cardgolf_require_headers(fmt fmt/std.h)  # Older releases than 9 lack this header.
cardgolf_require_headers(RapidJSON rapidjson/reader.h)
find_package(Threads REQUIRED)

# The glue comes last, since its using-directives reach to the end of a unit.
set(cardgolf_sources)
foreach(folder src/lib capi)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${folder}/*.cpp)
  list(APPEND cardgolf_sources ${sources})
endforeach()

# Our copy of fmt has a namespace of its own, so that it links beside any copy that a host has.
set(cardgolf_fmt_namespace cardgolf_formatting)

# For code of ours that uses the private headers in src/lib.
add_library(cardgolf_private INTERFACE)
target_include_directories(cardgolf_private INTERFACE ${PROJECT_SOURCE_DIR}/src/lib)
target_include_directories(cardgolf_private SYSTEM INTERFACE ${cardgolf_borrowed_headers})
# So has our copy of the core. A host that uses the core too would otherwise share its inline
# functions with the static library, though g++ and clang pass a one-byte enumeration differently.
target_compile_definitions(cardgolf_private INTERFACE
  fmt=${cardgolf_fmt_namespace} cardgolf=cardgolf_library)
target_link_libraries(cardgolf_private INTERFACE cardgolf::core)

# The library throws inside, so it has exceptions even if the host turns them off. Emscripten has two
# kinds that do not mix, and by default neither: a throw aborts.
set(cardgolf_exceptions -fexceptions)
get_directory_property(cardgolf_host_options COMPILE_OPTIONS)
if(EMSCRIPTEN AND NOT "${CMAKE_CXX_FLAGS};${cardgolf_host_options}" MATCHES "-fexceptions")
  set(cardgolf_exceptions -fwasm-exceptions)
endif()

function(cardgolf_add_objects target)
  add_library(${target} OBJECT ${ARGN})
  target_link_libraries(${target} PRIVATE cardgolf_private)
  set_target_properties(${target} PROPERTIES
    POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON
    UNITY_BUILD ${CARDGOLF_UNITY} UNITY_BUILD_BATCH_SIZE 0)
  if(NOT WIN32)
    target_compile_definitions(${target} PRIVATE CARDGOLF_BUILDING)
  endif()
  if(NOT MSVC)
    target_compile_options(${target} PRIVATE ${cardgolf_exceptions})
  endif()
  cardgolf_warnings(${target})
endfunction()

# Code that runs once for a game or a message is optimised less, and compiles in half the time.
# format.cpp sorts first in its unit, as it must to ask for fmt's implementation.
set(cold "^src/lib/(base/format|positions/|rulesets/|scorecard/|words/)")
set(sources ${cardgolf_sources})
list(FILTER sources INCLUDE REGEX ${cold})
cardgolf_add_objects(cardgolf_cold_objects ${sources})
if(NOT MSVC)
  target_compile_options(cardgolf_cold_objects PRIVATE $<$<CONFIG:Release>:-O1>)
endif()

# An object of its own, which a statically linked game that never verifies leaves out.
set(verifier "^(src/lib|capi)/verifier")
set(sources ${cardgolf_sources})
list(FILTER sources INCLUDE REGEX ${verifier})
cardgolf_add_objects(cardgolf_verifier_objects ${sources})

# As one unit the rest takes the least time in all. A unit for each folder is quicker to rebuild.
set(sources ${cardgolf_sources})
list(FILTER sources EXCLUDE REGEX "${cold}|${verifier}")
cardgolf_add_objects(cardgolf_objects ${sources})
if(NOT CMAKE_BUILD_TYPE STREQUAL Release)
  cardgolf_unity(cardgolf_objects)
  cardgolf_unity(cardgolf_verifier_objects)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64)$")
  # This asks for no newer instructions. With its generic tuning g++ copies a state by `rep movs`,
  # which takes three times as long as memcpy.
  target_compile_options(cardgolf_objects PRIVATE -mtune=skylake)
  target_compile_options(cardgolf_verifier_objects PRIVATE -mtune=skylake)
endif()

function(cardgolf_add_library target type export_name)
  # The linker keeps the first copy of an inline function, so the faster one comes first.
  add_library(${target} ${type} $<TARGET_OBJECTS:cardgolf_objects>
    $<TARGET_OBJECTS:cardgolf_cold_objects> $<TARGET_OBJECTS:cardgolf_verifier_objects>)
  add_library(cardgolf::${export_name} ALIAS ${target})
  set_target_properties(${target} PROPERTIES
    OUTPUT_NAME cardgolf EXPORT_NAME ${export_name} LINKER_LANGUAGE CXX)
  target_include_directories(${target} INTERFACE
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
    $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
  target_link_libraries(${target} PRIVATE ${CMAKE_THREAD_LIBS_INIT})
endfunction()

cardgolf_add_library(cardgolf_static STATIC static)
# A project that enables only C links with the C driver, which leaves these out.
set(cardgolf_cxx_runtime ${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES})
list(FILTER cardgolf_cxx_runtime INCLUDE REGEX "^(stdc\\+\\+|c\\+\\+|m)$")
target_link_libraries(cardgolf_static INTERFACE "$<$<LINK_LANGUAGE:C>:${cardgolf_cxx_runtime}>")
if(MSVC)
  set_target_properties(cardgolf_static PROPERTIES OUTPUT_NAME cardgolf_static)
endif()

if(EMSCRIPTEN)
  target_link_options(cardgolf_static INTERFACE ${cardgolf_exceptions})
else()
  cardgolf_add_library(cardgolf SHARED cardgolf)
  set_target_properties(cardgolf PROPERTIES
    VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
  if(WIN32)
    # A list in place of dllexport, with which a host would export the static library's functions.
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS include/cardgolf.h)
    file(STRINGS include/cardgolf.h cardgolf_exports REGEX "^CARDGOLF_API ")
    string(REGEX MATCHALL "cardgolf_[a-z0-9_]+\\(" cardgolf_exports "${cardgolf_exports}")
    string(REGEX REPLACE "\\(;?" "\n" cardgolf_exports "${cardgolf_exports}")
    file(CONFIGURE OUTPUT cardgolf.def CONTENT "EXPORTS\n${cardgolf_exports}")
    target_sources(cardgolf PRIVATE ${PROJECT_BINARY_DIR}/cardgolf.def)
    if(MINGW)
      # .NET and Unity look for cardgolf.dll, and have none of the compiler's DLLs.
      set_target_properties(cardgolf PROPERTIES PREFIX "")
      target_link_options(cardgolf PRIVATE -static)
    endif()
  elseif(NOT APPLE)
    set(cardgolf_exports ${PROJECT_SOURCE_DIR}/capi/exports.map)
    target_link_options(cardgolf PRIVATE "LINKER:--version-script=${cardgolf_exports}")
    set_target_properties(cardgolf PROPERTIES LINK_DEPENDS ${cardgolf_exports})
  endif()
endif()

if(PROJECT_IS_TOP_LEVEL)
  add_custom_target(drop_in
    COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} "-DSOURCES=${cardgolf_sources}"
      -DBORROWED=${cardgolf_borrowed_headers} -DFOLDER=${PROJECT_BINARY_DIR}/drop-in
      -DFMT=${cardgolf_fmt_namespace} -P ${PROJECT_SOURCE_DIR}/cmake/WriteDropIn.cmake
    BYPRODUCTS drop-in/cardgolf.h drop-in/cardgolf.hpp drop-in/cardgolf.cpp
    COMMENT "Writing the folder drop-in" VERBATIM)
endif()
