# cardgolf_unity(TARGET) compiles the sources of each folder as one unit. Reading the standard
# headers is most of the work for a file, so this halves the time of a build and of clang-tidy.
# Files named grid_* or golf_go_* go by game instead, since those two namespaces share names.
function(cardgolf_unity target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${CARDGOLF_UNITY} UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  foreach(source ${sources})
    cmake_path(ABSOLUTE_PATH source)
    file(RELATIVE_PATH name ${PROJECT_SOURCE_DIR} ${source})
    cmake_path(GET name PARENT_PATH group)
    if(name MATCHES "/(grid|golf_go)_[^/]*$")
      set(group ${CMAKE_MATCH_1})
    endif()
    string(MAKE_C_IDENTIFIER ${group} group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
endfunction()
