// One player's side of the protocol in server.js. It keeps what it needs to audit the deal.
import { audit, randomText } from "./fairness.js";

export class Client {
  cursor = 0;
  /** @type {Parameters<typeof audit>[0]} */
  seen = { seat: -1, rules: {}, commitment: "", text: randomText(), texts: [], events: [] };

  /**
   * @param {string} url
   * @param {string} token
   */
  constructor(url, token) {
    this.url = url;
    this.token = token;
  }

  /**
   * Posts the body, if there is one. A refusal is thrown, with the server's `error` as its message.
   * @param {string} path
   * @param {string} [body]
   */
  async send(path, body) {
    const response = await fetch(this.url + path, {
      method: body === undefined ? "GET" : "POST",
      headers: { Authorization: `Bearer ${this.token}` },
      body,
    });
    const reply = await response.json();
    if (!response.ok) throw new Error(reply.error, { cause: reply.message });
    return reply;
  }

  /** The host must be bound to its secret before it sees this player's text. */
  async join() {
    const { seat, rules, commitment } = await this.send("table");
    Object.assign(this.seen, { seat, rules, commitment });
    await this.send("join", this.seen.text);
  }

  /** Catches up, and returns this player's view. */
  async poll() {
    const { view, events, cursor } = await this.send(`poll?cursor=${this.cursor}`);
    if (this.cursor === 0) this.seen.texts = (await this.send("table")).texts;
    // Once the cursor is stale, the events so far may be of moves that the host has lost.
    this.seen.events = events ? [...this.seen.events, ...events] : [];
    this.cursor = cursor;
    return { ...view, rules: this.seen.rules };
  }

  /** Once the game is over, throws unless the deal was fair. */
  async audit() {
    audit(this.seen, await this.send("table"));
  }
}
