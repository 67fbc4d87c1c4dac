cardgolf_add_suite(bots library_support)
cardgolf_unity(bots_test)
