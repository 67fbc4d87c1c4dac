# The services and the C ABI, compiled once for the shared and the static library.
cardgolf_require(fmt)
cardgolf_require(nlohmann_json)
find_package(Threads REQUIRED)

file(GLOB_RECURSE cardgolf_sources CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
  ${PROJECT_SOURCE_DIR}/src/lib/*.cpp ${PROJECT_SOURCE_DIR}/capi/*.cpp)

# For code of ours that uses the private headers in src/lib.
add_library(cardgolf_private INTERFACE)
target_include_directories(cardgolf_private INTERFACE ${PROJECT_SOURCE_DIR}/src/lib)
target_include_directories(cardgolf_private SYSTEM INTERFACE
  $<TARGET_PROPERTY:fmt::fmt-header-only,INTERFACE_INCLUDE_DIRECTORIES>)
target_link_libraries(cardgolf_private INTERFACE cardgolf::core)

add_library(cardgolf_objects OBJECT ${cardgolf_sources})
target_link_libraries(cardgolf_objects PRIVATE cardgolf_private nlohmann_json::nlohmann_json)
target_compile_definitions(cardgolf_objects PRIVATE CARDGOLF_BUILDING)
set_target_properties(cardgolf_objects PROPERTIES
  POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64)$")
  # This asks for no newer instructions. With its generic tuning g++ copies a state by `rep movs`,
  # which takes three times as long as memcpy.
  target_compile_options(cardgolf_objects PRIVATE -mtune=skylake)
endif()
cardgolf_unity(cardgolf_objects)
cardgolf_warnings(cardgolf_objects)

function(cardgolf_add_library target type export_name)
  add_library(${target} ${type} $<TARGET_OBJECTS:cardgolf_objects>)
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

if(NOT EMSCRIPTEN)
  cardgolf_add_library(cardgolf SHARED cardgolf)
  set_target_properties(cardgolf PROPERTIES
    VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
  if(UNIX AND NOT APPLE)
    set(cardgolf_exports ${PROJECT_SOURCE_DIR}/capi/exports.map)
    target_link_options(cardgolf PRIVATE "LINKER:--version-script=${cardgolf_exports}")
    set_target_properties(cardgolf PROPERTIES LINK_DEPENDS ${cardgolf_exports})
  endif()
endif()
