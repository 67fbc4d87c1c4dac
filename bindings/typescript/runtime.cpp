// What the module has in place of two parts of Emscripten's C++ runtime, which chose their names.
#include <unwind.h>

#include <cstddef>

// NOLINTBEGIN(bugprone-reserved-identifier)

// Under ASSERTIONS, the runtime throws through this function of its JavaScript glue, to attach a
// stack trace. The package has no such glue, and no exception leaves the library.
extern "C" void __throw_exception_with_stack_trace(_Unwind_Exception* exception) {
  _Unwind_RaiseException(exception);
}

// The runtime wants this only to name an uncaught exception, and its own is a tenth of the code.
extern "C" char* __cxa_demangle(const char* /*name*/, char* /*buffer*/, std::size_t* /*length*/,
                                int* status) {
  if (status != nullptr) *status = -1;
  return nullptr;
}

// NOLINTEND(bugprone-reserved-identifier)
