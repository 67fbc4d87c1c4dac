// Under ASSERTIONS, Emscripten's C++ runtime throws through this function of its JavaScript glue,
// to attach a stack trace. The package has no such glue, and no exception leaves the library.
#include <unwind.h>

// NOLINTNEXTLINE(bugprone-reserved-identifier): the runtime chose the name.
extern "C" void __throw_exception_with_stack_trace(_Unwind_Exception* exception) {
  _Unwind_RaiseException(exception);
}
