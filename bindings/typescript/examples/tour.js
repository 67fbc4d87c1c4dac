// The examples in docs/typescript.md.
import { Batch, Bot, Game, RuleError, Rules } from "cardgolf";

const rules = new Rules({ game: "six_card_golf", players: 2, holes: 3, jokers: 2 });
const game = new Game(rules, { seed: 7 });

try {
  game.apply("draw");
} catch (error) {
  if (!(error instanceof RuleError)) throw error;
  console.log(error.rule); // tee_off_first
}

const seen = game.eventCount;
game.apply("flip a1");
for (const event of game.events(0, seen)) {
  if (event.kind === "flip") console.log(`seat ${event.seat} turned up a ${event.card}`);
}

const bot = new Bot(rules, "expert");
const [best] = bot.analyze(game);
console.log(`Try ${best.move}: ${best.reasons[0]}, ${Math.round(100 * best.win)}% to win`);

const guess = game.sample(game.toMove);
new Bot(rules, "medium").playout(guess, "hole_end");
console.log("the hole might end", guess.totals);

const seeds = Array.from({ length: 64 }, (_, n) => n);
const batch = new Batch(rules, seeds, { opponents: [null, "easy"], rotateSeats: true });
let wins = 0;
while (!batch.terminated.every(Boolean)) {
  batch.step(batch.choose("medium")); // Your model would read batch.observations and batch.masks.
  batch.lastSeats.forEach((seat, n) => (wins += batch.wins[n * rules.players + seat]));
}
console.log(`won ${wins} of ${batch.size}`);
