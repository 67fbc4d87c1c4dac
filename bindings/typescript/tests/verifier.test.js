import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Game, vectors, Verifier, verify } from "cardgolf";

const cases = (name) => readFileSync(new URL(`../../../tests/cases/${name}`, import.meta.url));

test("broken records get the expected rule", () => {
  const expected = cases("broken-expected.jsonl").toString().trim().split("\n").map(JSON.parse);
  assert.deepEqual(verify(cases("broken.jsonl")).map(({ ok, rule }) => [ok, rule]),
    expected.map(({ rule }) => [false, rule]));
});

test("a stream may be cut anywhere", () => {
  const bytes = cases("valid.jsonl");
  const verifier = new Verifier({ trackCoverage: true });
  const before = verifier.coverage();
  const verdicts = [];
  for (let at = 0; at < bytes.length; at += 97) {
    verdicts.push(...verifier.feed(bytes.subarray(at, at + 97)));
  }
  verdicts.push(...verifier.finish());
  assert.ok(verdicts.length > 0 && verdicts.every(({ ok }) => ok));
  assert.deepEqual(verdicts, verify(bytes.toString()));
  assert.notDeepEqual(verifier.coverage(), before);
});

test("an unfinished game fails only if it must be complete", () => {
  const record = new Game({ game: "golf_go" }).save();
  assert.equal(verify(record)[0].complete, false);
  assert.equal(verify(record, { requireComplete: true })[0].rule, "incomplete");
});

test("vectors are lines of JSON that depend on the seed", () => {
  const suite = vectors("golf_go", 1);
  assert.ok(suite.trim().split("\n").map(JSON.parse).length > 1);
  assert.notEqual(vectors("golf_go", 2), suite);
});
