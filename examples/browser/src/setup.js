// The dialog that starts a game.
import { CardgolfError, Rules } from "cardgolf";
import { ball } from "./cards.js";
import { byId, fill, h } from "./dom.js";
import { Match } from "./match.js";
import { title } from "./words.js";

/** @import { Controller } from "./match.js" */

const dialog = byId("setup", HTMLDialogElement);
const form = /** @type {HTMLFormElement} */ (dialog.querySelector("form"));
/** @param {string} id */
const select = (id) => byId(id, HTMLSelectElement);

/** @type {Controller[]} */
const controllers = ["human", "random", "easy", "medium", "expert"];

const seats = Array.from({ length: 6 }, (_, seat) => {
  const name = /** @type {HTMLInputElement} */ (h("input", {
    "aria-label": `Name of player ${seat + 1}`, maxlength: 40, autocomplete: "off", dir: "auto",
  }));
  const controller = /** @type {HTMLSelectElement} */ (h("select",
    { "aria-label": `Who plays seat ${seat + 1}` },
    ...controllers.map((value) =>
      h("option", { value }, value === "human" ? "Person" : `${title(value)} bot`))));
  controller.value = seat === 0 ? "human" : "medium";
  return { name, controller, element: h("div.seat-row", {}, ball(seat), name, controller) };
});

function chosenGame() {
  return /** @type {import("cardgolf").GameKind} */ (new FormData(form).get("game"));
}

function chosenSeats() {
  return seats.slice(0, Number(select("players").value));
}

/** The library knows how many can play each game. @param {number} players */
function canPlay(players) {
  try {
    new Rules({ game: chosenGame(), players }).dispose();
    return true;
  } catch (error) {
    if (error instanceof CardgolfError) return false;
    throw error;
  }
}

function offerOptions() {
  const wanted = Number(select("players").value || 2);
  const counts = seats.map((_, n) => n + 1).filter(canPlay);
  fill(select("players"), ...counts.map((n) => h("option", {}, n)));
  select("players").value = String(counts.findLast((n) => n <= wanted) ?? counts[0]);
  byId("ties-field").hidden = chosenGame() === "golf_go";
  byId("difficulty-field").hidden = chosenGame() !== "golf_go";
}

/** Shows the seats in use, each with the name that it gets if none is typed. */
function offerSeats() {
  const kinds = chosenSeats().map(({ controller }) => controller.value);
  seats.forEach(({ name, element, controller: { value } }, seat) => {
    const alone = kinds.filter((kind) => kind === value).length === 1;
    element.hidden = seat >= kinds.length;
    if (value === "human") name.placeholder = alone ? "You" : `Player ${seat + 1}`;
    else name.placeholder = `${title(value)} bot${alone ? "" : ` ${seat + 1}`}`;
  });
}

function chosenMatch() {
  const game = chosenGame();
  const option = game === "golf_go" ? "difficulty" : "ties";
  const players = chosenSeats().map(({ name, controller }) => ({
    name: name.value.trim() || name.placeholder,
    controller: /** @type {Controller} */ (controller.value),
  }));
  const holes = Number(select("holes").value);
  const seed = byId("seed", HTMLInputElement).value.trim();
  return Match.start({ game, players: players.length, holes, [option]: select(option).value },
    players, seed === "" ? undefined : BigInt(seed));
}

/** @param {(match: Match) => void} onStart */
export function prepareSetup(onStart) {
  fill(byId("seats"), ...seats.map(({ element }) => element));
  form.querySelector(".games")?.addEventListener("change", offerOptions);
  form.addEventListener("change", offerSeats);
  form.addEventListener("submit", (event) => {
    try {
      onStart(chosenMatch());
    } catch (error) {
      if (!(error instanceof CardgolfError)) throw error;
      event.preventDefault();
      fill(byId("setup-notice"), `That game cannot start: ${error.message}`);
    }
  });
  byId("cancel-setup").addEventListener("click", () => dialog.close());
  offerOptions();
  offerSeats();
}

/** @param {{ canCancel: boolean, notice?: string }} options */
export function showSetup({ canCancel, notice = "" }) {
  fill(byId("setup-notice"), notice);
  byId("cancel-setup").hidden = !canCancel;
  dialog.showModal();
}
