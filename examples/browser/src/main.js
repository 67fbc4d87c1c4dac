// Resumes the saved game or asks for a new one, and wires up the page's own controls.
import { byId, fill } from "./dom.js";
import { onKey } from "./keyboard.js";
import { Match } from "./match.js";
import { setPace } from "./motion.js";
import { prepareSetup, showSetup } from "./setup.js";
import { recall, remember } from "./storage.js";
import { Table } from "./table.js";

/** @type {Table | undefined} */
let table;

/** @param {Match} match */
function sitDown(match) {
  table?.close();
  table = new Table(match);
}

/** @param {string} record */
function resume(record) {
  try {
    sitDown(Match.resume(record));
  } catch (error) {
    // The text is set aside rather than lost.
    if (remember("unreadable", record)) remember("game", null);
    const why = error instanceof Error ? error.message : error;
    showSetup({ canCancel: false, notice: `The saved game could not be read (${why}).` });
  }
}

const pace = byId("pace", HTMLSelectElement);
pace.value = recall("pace") ?? "";
pace.value ||= "1";
setPace(Number(pace.value));
pace.addEventListener("change", () => {
  setPace(Number(pace.value));
  remember("pace", pace.value);
});

byId("show-setup").addEventListener("click", () => showSetup({ canCancel: table !== undefined }));
byId("show-help").addEventListener("click", () => byId("help", HTMLDialogElement).showModal());
byId("hint").addEventListener("click", (event) => table?.onTurn(() => table?.hint())(event));
byId("undo").addEventListener("click", () => table?.undo(byId("undo")));
document.addEventListener("keydown", onKey);

fill(byId("board"));
prepareSetup(sitDown);
const saved = recall("game");
if (saved === null) showSetup({ canCancel: false });
else resume(saved);
