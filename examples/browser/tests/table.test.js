// One browser serves all of the table's tests, which are in the files below, by subject.
import { after, describe } from "node:test";
import { openSite } from "./site.js";

const site = await openSite();
after(() => site.close());

for (const subject of ["play", "input", "secrets", "saves", "setup", "advice", "layout"]) {
  const { default: defineTests } = await import(`./subjects/${subject}.js`);
  describe(subject, () => defineTests(site));
}
