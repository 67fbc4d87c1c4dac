cardgolf_add_suite(verifier cardgolf::core cardgolf::static)
