// Plays seeded games over the C ABI through cgo. It reads lines of tests/golden/games.tsv from
// stdin, and prints each game's record.
package main

/*
#cgo LDFLAGS: -lcardgolf
#include <stdlib.h>
#include <cardgolf.h>
*/
import "C"

import (
	"bufio"
	"errors"
	"fmt"
	"log"
	"os"
	"strconv"
	"strings"
	"unsafe"
)

func failure(status C.int32_t) error {
	return errors.New(C.GoString(C.cardgolf_status_name(status)))
}

func play(seed uint64, stall int, options string) (string, error) {
	json := C.CString(options)
	defer C.free(unsafe.Pointer(json))
	var rules *C.cardgolf_rules
	var message [256]C.char
	if C.cardgolf_rules_new(json, -1, &rules, &message[0], C.int32_t(len(message))) != C.CARDGOLF_OK {
		return "", errors.New(C.GoString(&message[0]))
	}
	defer C.cardgolf_rules_free(rules)

	var game *C.cardgolf_game
	if status := C.cardgolf_game_new(rules, C.uint64_t(seed), 0, &game); status != C.CARDGOLF_OK {
		return "", failure(status)
	}
	defer C.cardgolf_game_free(game)

	var legal [C.CARDGOLF_MAX_MOVES]C.int32_t
	for x := 1; C.cardgolf_game_to_move(game) != C.CARDGOLF_OVER; stall-- {
		count := int(C.cardgolf_game_legal_moves(game, &legal[0], C.CARDGOLF_MAX_MOVES))
		x = (75*x + 74) % 65537
		move := legal[x%count]
		if stall > 0 {
			move = legal[count-1]
		}
		if status := C.cardgolf_game_apply(game, move); status != C.CARDGOLF_OK {
			return "", failure(status)
		}
	}
	return save(game)
}

// Text takes two calls: one for its length, and one with room for that and the NUL.
func save(game *C.cardgolf_game) (string, error) {
	length := C.cardgolf_game_save(game, nil, 0)
	if length < 0 {
		return "", failure(length)
	}
	record := make([]C.char, length+1)
	if status := C.cardgolf_game_save(game, &record[0], length+1); status < 0 {
		return "", failure(status)
	}
	return C.GoString(&record[0]), nil
}

func playLine(line string) (string, error) {
	fields := strings.SplitN(line, "\t", 3)
	if len(fields) == 3 {
		seed, badSeed := strconv.ParseUint(fields[0], 10, 64)
		stall, badStall := strconv.Atoi(fields[1])
		if badSeed == nil && badStall == nil {
			return play(seed, stall, fields[2])
		}
	}
	return "", errors.New("expected a seed, a number and rules, apart by tabs")
}

func main() {
	lines := bufio.NewScanner(os.Stdin)
	for lines.Scan() {
		record, err := playLine(lines.Text())
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(record)
	}
	if err := lines.Err(); err != nil {
		log.Fatal(err)
	}
}
