// Signals that ask the arena to stop. It must end its bots' processes before it ends itself.
#pragma once

#include <exception>

namespace cardgolf::cli::arena {

struct Interrupted : std::exception {};

/// From now on such a signal is only noted, and a closed pipe is an error of the write to it.
void defer_signals();

/// Throws Interrupted once a signal has come.
void check_interruption();

/// Ends the program as the noted signal would have, if there was one.
void obey_deferred_signal();

}  // namespace cardgolf::cli::arena
