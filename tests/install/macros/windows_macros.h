// <windows.h> with `min` and `max`, which MinGW's C++ library turns off if it is read first.
#include <windows.h>

#if !defined(min) || !defined(max) || !defined(near) || !defined(small)
#error "windows.h has left out the macros that are to be tested"
#endif
