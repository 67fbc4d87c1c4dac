# A program of its own, since ThreadSanitizer needs its own operator new.
cardgolf_add_suite(threads library_support)
