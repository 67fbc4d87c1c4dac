// The entry point for browsers and bundlers.
import { load } from "./wasm.js";

const response = await fetch(new URL("./cardgolf.wasm", import.meta.url));
if (!response.ok) throw new Error(`cannot load ${response.url}: HTTP ${response.status}`);
await load(await response.arrayBuffer());

export * from "./api.js";
