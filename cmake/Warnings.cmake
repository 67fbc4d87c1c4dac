# The warnings that every target of ours is held to.
function(cardgolf_warnings target)
  if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang" AND NOT MSVC)
    target_compile_options(${target} PRIVATE
      -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
      $<$<BOOL:${CARDGOLF_WERROR}>:-Werror>)
  endif()
endfunction()
