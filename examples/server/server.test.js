import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { Bot, Game, OVER } from "cardgolf";
import { hostTable } from "./server.js";

const seed = 987654321987654321n;

class Client {
  events = [];
  replies = [];
  next = 0;

  constructor(url, token) {
    Object.assign(this, { url, token });
  }

  async send(move, since = this.next) {
    const response = await fetch(`${this.url}?since=${since}`, {
      method: move === undefined ? "GET" : "POST",
      headers: { Authorization: `Bearer ${this.token}` },
      body: move,
    });
    const reply = await response.json();
    this.replies.push(reply);
    if (response.ok) {
      this.events.push(...reply.events);
      this.next = reply.next;
    }
    return { status: response.status, ...reply };
  }
}

async function openTable(t, rules) {
  const game = new Game(rules, { seed });
  const { server, tokens } = hostTable(game);
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close());
  const url = `http://127.0.0.1:${server.address().port}/`;
  return { game, server, clients: tokens.map((token) => new Client(url, token)) };
}

function assertNoSecrets({ replies, events }, seat) {
  assert.ok(!JSON.stringify(replies).includes(String(seed)));
  for (const { view } of replies) {
    if (view.to_move !== seat) assert.deepEqual([view.drawn ?? null, view.legal], [null, []]);
    view.hands?.forEach((hand, holder) => assert.equal(hand !== null, holder === seat));
  }
  const draws = events.filter((event) => event.kind === "card_moved" && event.to === "hand");
  assert.equal(new Set(draws.map((event) => event.seat)).size, 3);
  for (const draw of draws) assert.equal(draw.card !== null, draw.seat === seat);
  for (const turn of events.filter((event) => event.kind === "turn")) {
    assert.equal(turn.legal.length > 0, turn.seat === seat);
  }
}

for (const kind of ["play_nine", "golf_go"]) {
  test(`three clients play ${kind}, one reconnects, and none learns a secret`, async (t) => {
    const { game, server, clients } = await openTable(t, { game: kind, players: 3, holes: 2 });
    const bot = new Bot(game.rules, "medium");
    let { view } = await clients[0].send();
    let moves = 0;
    while (view.to_move !== OVER) {
      const client = clients[view.to_move];
      const known = Game.fromView((await client.send()).view);
      ({ view } = await client.send(bot.choose(known)));
      await clients[0].send();
      if (++moves === 10) {
        // It comes back with its token and its place in the events, on a new connection.
        const { url, token, next, events } = clients[1];
        clients[1] = Object.assign(new Client(url, token), { next, events });
        server.prependOnceListener("request", (_, reply) => reply.setHeader("Connection", "close"));
      }
    }
    assert.ok(moves > 10 && game.isOver);
    for (const [seat, client] of clients.entries()) {
      assert.deepEqual((await client.send()).view.totals, game.totals);
      assert.deepEqual(client.events, game.events(seat));
      assertNoSecrets(client, seat);
    }
  });
}

test("only a legal move from the seat to move is played", async (t) => {
  const { game, clients: [mover, other] } = await openTable(t, { game: "golf_go" });
  const before = game.save();
  const stranger = new Client(mover.url, "guess");
  assert.deepEqual(await stranger.send(), { status: 401, error: "unknown_token" });
  for (const move of ["neutral", "play hawkeye"]) {
    assert.deepEqual(await other.send(move), { status: 403, error: "not_your_turn" });
  }
  assert.equal((await mover.send("play hawkeye")).error, "impact_on_tee");
  assert.equal((await mover.send("x".repeat(100_000))).error, "unknown_move");
  for (const since of [-1, 1e6, "soon"]) {
    assert.equal((await mover.send("neutral", since)).status, 400);
  }
  assert.equal(game.save(), before);
});

test("main.js prints an address and tokens that work", async (t) => {
  const main = fileURLToPath(new URL("main.js", import.meta.url));
  const child = spawn(process.execPath, [main, '{"game": "golf_go"}', "0"]);
  t.after(() => child.kill());
  const lines = [];
  for await (const line of createInterface(child.stdout)) if (lines.push(line) === 3) break;
  const { view } = await new Client(lines[0], lines[2].split(": ")[1]).send();
  assert.equal(view.seat, 1);
});
