// An authoritative table. The game lives here, and each client learns only what its seat may.
//   GET  /?since=N   -> { view, events, next }: the events from N on; ask for `next` next time
//   POST /?since=N   the same, after playing the move in the body, such as "swap b2"
// Both need the header "Authorization: Bearer TOKEN".
import { randomUUID } from "node:crypto";
import { createServer } from "node:http";

const longestMove = 64;

/** @param {import("node:http").IncomingMessage} request */
async function readMove(request) {
  let text = "";
  for await (const chunk of request) text = (text + chunk).slice(0, longestMove);
  return text.trim();
}

/**
 * Returns a server that is not yet listening, and each seat's secret token.
 * @param {import("cardgolf").Game} game
 */
export function hostTable(game) {
  const tokens = Array.from({ length: game.rules.players }, () => randomUUID());
  const seats = new Map(tokens.map((token, seat) => [`Bearer ${token}`, seat]));

  /**
   * @param {import("node:http").IncomingMessage} request
   * @returns {Promise<[status: number, body: object]>}
   */
  async function answer(request) {
    const seat = seats.get(request.headers.authorization ?? "");
    if (seat === undefined) return [401, { error: "unknown_token" }];
    const since = Number(new URLSearchParams(request.url?.split("?")[1]).get("since"));
    if (!Number.isInteger(since) || since < 0 || since > game.eventCount) {
      return [400, { error: "bad_since" }];
    }
    if (request.method === "POST") {
      const move = await readMove(request);
      // Ask this first: why a move is refused can tell what the mover holds.
      if (game.toMove !== seat) return [403, { error: "not_your_turn" }];
      const refusal = game.refusal(move);
      if (refusal) return [422, { error: refusal.rule, message: refusal.message }];
      game.apply(move);
    }
    const events = game.events(seat, since);
    return [200, { view: game.view(seat), events, next: game.eventCount }];
  }

  const server = createServer(async (request, response) => {
    try {
      const [status, body] = await answer(request);
      response.writeHead(status, { "Content-Type": "application/json" }).end(JSON.stringify(body));
    } catch (error) {
      console.error(error);
      response.writeHead(500).end();
    }
  });
  return { server, tokens };
}
