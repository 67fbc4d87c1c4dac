// A deal that the host can neither choose nor change, and the check that a client makes of it.
// docs/online.md explains the steps.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { Game, newKey } from "cardgolf";

/** @param {string} text */
const sha256 = (text) => createHash("sha256").update(text).digest();

/** The host's secret, or a player's own randomness: 64 hex digits. */
export const randomText = () => Buffer.from(newKey()).toString("hex");

/** @param {string} secret */
export const commitmentTo = (secret) => sha256(secret).toString("hex");

/**
 * @param {string} secret
 * @param {string[]} texts The players' own, in seat order.
 */
export const keyFrom = (secret, texts) => sha256([secret, ...texts, ""].join("\n"));

/**
 * Throws unless the game that a client saw is the one that the host was bound to deal.
 * @param {object} seen What the client kept for itself.
 * @param {number} seen.seat
 * @param {object} seen.rules As the host gave them before the client sent its text.
 * @param {string} seen.commitment Likewise.
 * @param {string} seen.text
 * @param {string[]} seen.texts As the host gave them when play began.
 * @param {import("cardgolf").GameEvent[]} seen.events
 * @param {{ secret: string, record: string }} revealed What the host publishes after the game.
 */
export function audit({ seat, rules, commitment, text, texts, events }, { secret, record }) {
  assert.equal(commitmentTo(secret), commitment, "the host changed its secret");
  assert.equal(texts[seat], text, "the host left out this player's text");
  const key = keyFrom(secret, texts).toString("hex");
  assert.equal(JSON.parse(record).key, key, "the record has another key");
  const game = Game.load(record); // Refuses an illegal move, or a card that the key did not deal.
  assert.deepEqual(game.rules.toJSON(), rules, "the host changed the rules");
  assert.ok(game.isOver, "the record is unfinished");
  const all = game.events(seat);
  assert.deepEqual(events.map(({ sequence }) => all[sequence]), events, "it is another game");
}
