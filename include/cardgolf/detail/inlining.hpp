// Hints that keep the common moves in one straight piece of code and the rare ones out of it.
#pragma once

#if defined(__GNUC__)
#define CARDGOLF_INLINE [[gnu::always_inline]]
#define CARDGOLF_OUT_OF_LINE [[gnu::noinline]]
#define CARDGOLF_COLD [[gnu::noinline, gnu::cold]]
#else
#define CARDGOLF_INLINE
#define CARDGOLF_OUT_OF_LINE
#define CARDGOLF_COLD
#endif
