cardgolf_add_suite(grid_bots cardgolf_private cardgolf::static)
