// The picture of a Golf-Go hole, with each seat's ball on it.
import { lieName } from "cardgolf";
import { ball } from "./cards.js";
import { h } from "./dom.js";
import { animate } from "./motion.js";

/** @import { Lie } from "cardgolf" */

/**
 * Where each lie is in art/course.svg, in percent.
 * @type {Record<Lie, [x: number, y: number]>}
 */
const spots = {
  tee3: [8, 50], tee4: [8, 50], tee5: [8, 50],
  OW: [24, 85], LF: [30, 45], FB: [43.5, 14], R: [53, 84], SF: [57, 48],
  GB: [79, 79], LP: [76, 45], SP: [87.5, 41], H: [91, 25],
};

/** @param {Lie} lie */
function position(lie) {
  return { left: `${spots[lie][0]}%`, top: `${spots[lie][1]}%` };
}

export class Course {
  /** @param {import("cardgolf").Rules} rules */
  constructor(rules) {
    const signs = rules.lieOrder.map((lie) => {
      const sign = h("span.sign", {}, h("b", {}, lie), h("span", {}, lieName(lie)));
      Object.assign(sign.style, position(lie));
      return sign;
    });
    this.balls = Array.from({ length: rules.players }, (_, seat) => ball(seat));
    // The list of players says the same in words.
    this.element = h("div.course", { "aria-hidden": "true" }, ...signs, ...this.balls);
  }

  /** @param {(Lie | null)[]} lies @param {number | null} active */
  render(lies, active) {
    lies.forEach((lie, seat) => {
      const sharing = [...lies.keys()].filter((other) => lies[other] === lie);
      const { style, classList } = this.balls[seat];
      Object.assign(style, position(lie ?? "tee4"));
      style.setProperty("--beside", String(sharing.indexOf(seat) - (sharing.length - 1) / 2));
      classList.toggle("to-move", seat === active);
      classList.toggle("holed", lie === "H");
    });
  }

  /** @param {number} seat @param {Lie} from @param {Lie} to */
  async hit(seat, from, to) {
    const [[x0, y0], [x1, y1]] = [spots[from], spots[to]];
    const height = Math.max(Math.abs(x1 - x0) - 12, 0) * 0.7;
    const frames = Array.from({ length: 17 }, (_, step) => {
      const t = step / 16;
      const lift = 4 * t * (1 - t);
      return {
        left: `${x0 + (x1 - x0) * t}%`,
        top: `${y0 + (y1 - y0) * t - height * lift}%`,
        scale: 1 + lift * (0.15 + height / 40),
      };
    });
    Object.assign(this.balls[seat].style, position(to));
    await animate(this.balls[seat], frames, 900, "ease-out");
  }
}
