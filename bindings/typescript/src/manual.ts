// The entry point for hosts that get cardgolf.wasm their own way, or lack top-level await.
export * from "./api.js";
export { load } from "./wasm.js";
