// Usage: node adapter.mjs FAULT...
// Puts faults into the example engine or the Golf-Go one, and then runs that engine's own adapter.
import process from "node:process";

import * as faults from "./faults.mjs";
import { GolfGo } from "./golf-go.mjs";
import * as lax from "./lax.mjs";

/** Moves a subclass's methods into its base, with `super` leading to those that they replace. */
function inject(Fault) {
  const engine = Object.getPrototypeOf(Fault).prototype;
  const before = Object.create(null, Object.getOwnPropertyDescriptors(engine));
  Object.setPrototypeOf(Fault.prototype, before);
  for (const name of Object.getOwnPropertyNames(Fault.prototype)) {
    if (name !== "constructor") engine[name] = Fault.prototype[name];
  }
}

const chosen = process.argv.slice(2).map((name) => faults[name] ?? lax[name]);
chosen.forEach(inject);
const isGolfGo = Object.getPrototypeOf(chosen[0]) === GolfGo;
await import(isGolfGo ? "./golf-go-adapter.mjs" : "../../examples/js-engine/adapter.mjs");
