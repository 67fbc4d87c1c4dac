import { Rules } from "cardgolf";

console.log(`score ${new Rules({ game: "play_nine" }).scoreGrid("4 4 2 10 / 4 4 -5 9")}`);
