# Against an installed cardgolf: `make golf` is the game, and `make smoke` its test.
golf: main.c
smoke: smoke.c
golf smoke: table.c draw.c table.h
	$(CC) -std=c99 $(CFLAGS) $(filter %.c,$^) -o $@ $$(pkg-config --cflags --libs cardgolf sdl2)
