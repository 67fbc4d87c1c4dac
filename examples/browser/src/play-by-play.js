// The running commentary. Each line knows its event, so that an undo can take it back.
import { byId, fill, h } from "./dom.js";
import { narrate } from "./narration.js";

const mostLines = 300;

export class PlayByPlay {
  #element = byId("log");

  /** Starts with the story so far. @param {import("./match.js").Match} match */
  constructor(match) {
    this.match = match;
    fill(this.#element, ...match.story.flatMap((event) => this.#lines(event)).slice(-mostLines));
    this.#element.scrollTop = this.#element.scrollHeight;
  }

  /** @param {import("cardgolf").GameEvent} event */
  #lines(event) {
    const sentence = narrate(this.match.game.rules, this.match.names, event);
    return sentence === "" ? [] : [h("p", { "data-sequence": event.sequence }, sentence)];
  }

  /** @param {import("cardgolf").GameEvent} event */
  tell(event) {
    const log = this.#element;
    if (event.kind === "undo") {
      for (const line of log.querySelectorAll("p")) {
        if (Number(line.dataset.sequence) >= event.before) line.remove();
      }
    }
    log.append(...this.#lines(event));
    if (log.childElementCount > mostLines) log.firstElementChild?.remove();
    log.scrollTop = log.scrollHeight;
  }
}
