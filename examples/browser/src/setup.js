// The dialog that starts a game. It opens with the choices of the game in play.
import { CardgolfError } from "cardgolf";
import { openDialogs } from "./dialogs.js";
import { button, byId, fill, h } from "./dom.js";
import { Match } from "./match.js";
import { optionsOf } from "./options.js";
import { RuleFields } from "./rule-fields.js";
import { SeatFields } from "./seat-fields.js";
import { describe, shelved, unshelve } from "./shelf.js";
import { recall, remember } from "./storage.js";
import { isolated } from "./words.js";

const dialog = byId("setup", HTMLDialogElement);
const form = byId("setup-form", HTMLFormElement);
const seed = byId("seed", HTMLInputElement);
const memory = byId("memory", HTMLInputElement);
const seats = new SeatFields(byId("seats"));
const rules = new RuleFields((players) => seats.resize(players));

/** @type {(match: Match) => void} */
let onStart;

/** Whether there is a game to go back to. Until there is, the dialog cannot be dismissed. */
let canLeave = false;

/** The choice of memory that the last game was started with. */
let remembers = recall("memory") !== "off";

/** @param {string} text */
function notify(text) {
  fill(byId("setup-notice"), text);
  byId("setup-notice").scrollIntoView({ block: "nearest" });
}

/** The library's reason, with the options' titles in place of their keys. @param {Error} error */
function reason({ message }) {
  const options = optionsOf(rules.game);
  return message.replace(/^(\w+)[[.][^:]*/, "$1").replace(/^\w+(?=:)|\b[a-z]+_\w+/g,
    (key) => options[key]?.title ?? key.replaceAll("_", " "))
    .replace(/^./, (first) => first.toUpperCase()).replace(/[^.?]$/, "$&.");
}

/** The match that the form describes, or null once the player has been told what is wrong. */
function chosenMatch() {
  const twin = seats.findTwin();
  if (twin !== null) {
    notify(`Two players are called ${isolated(twin)}. Give each a name of their own.`);
    return null;
  }
  try {
    const number = seed.value.trim() ? BigInt(seed.value) : undefined;
    return Match.start(rules.options, seats.players, number);
  } catch (error) {
    if (!(error instanceof CardgolfError)) throw error;
    notify(`That game cannot start. ${reason(error)}`);
    return null;
  }
}

/** @param {Match | null} match */
function start(match) {
  if (!match) return;
  canLeave = true;
  remembers = memory.checked;
  remember("memory", remembers ? null : "off");
  dialog.close();
  onStart(match);
}

/** @param {string} record */
function resume(record) {
  try {
    const match = Match.resume(record);
    unshelve(record);
    start(match);
  } catch (error) {
    notify(`That game could not be read (${error instanceof Error ? error.message : error}).`);
  }
}

function listShelf() {
  byId("shelf").hidden = shelved().length === 0;
  fill(byId("shelved"), ...shelved().map((record) => {
    const title = describe(record);
    const drop = () => {
      if (confirm(`Delete this game? ${title}`)) unshelve(record);
      listShelf();
    };
    return h("li", {}, h("span", {}, title),
      button("quiet.resume", { "aria-label": `Resume ${title}` }, () => resume(record), "Resume"),
      button("quiet.drop", { "aria-label": `Delete ${title}` }, drop, "Delete"));
  }));
}

/** Whether the table shows a player the face-down cards that they have seen. */
export function remembersCards() {
  return remembers;
}

/** @param {(match: Match) => void} listener Called with the game that is to be played. */
export function prepareSetup(listener) {
  onStart = listener;
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    start(chosenMatch());
  });
  form.addEventListener("input", () => fill(byId("setup-notice")));
  // On a phone, Enter is how a player leaves a field.
  form.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && event.target instanceof HTMLInputElement) event.preventDefault();
  });
  byId("cancel-setup").addEventListener("click", () => dialog.close());
  dialog.addEventListener("close", () => {
    if (!canLeave && openDialogs().length === 0) dialog.showModal();
  });
  const house = byId("house-rules", HTMLDetailsElement);
  // The section is last in the form, so it would unfold out of sight.
  house.querySelector("summary")?.addEventListener("click", (event) => {
    event.preventDefault();
    house.open = !house.open;
    house.scrollIntoView({ block: "nearest" });
  });
  // The browser cannot point out a bad value in a folded section.
  house.addEventListener("invalid", () => (house.open = true), { capture: true });
}

/** @param {Match | null} current The game in play. */
export function showSetup(current, notice = "") {
  if (current) {
    const { game, names, controllers } = current;
    rules.show(game.rules);
    seats.players = names.map((name, seat) => ({ name, controller: controllers[seat] }));
    seed.value = "";
  }
  memory.checked = remembers;
  canLeave = current !== null;
  const underWay = current?.isUnderWay ?? false;
  byId("cancel-setup").hidden = !canLeave;
  listShelf();
  byId("setup-warning").hidden = !underWay;
  fill(byId("setup-notice"), notice);
  dialog.showModal();
  // In mid-game, Enter goes back to the game.
  byId(underWay ? "cancel-setup" : "tee-off").focus();
  dialog.scrollTop = 0;
}
