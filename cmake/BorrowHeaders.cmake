# For cross builds: include this before the root project looks for its dependencies.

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
