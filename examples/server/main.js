// Usage: node examples/server/main.js ['{"game": "golf_go", "players": 3}' [PORT]]
import { Game } from "cardgolf";
import { hostTable } from "./server.js";

const [rules = '{"game": "play_nine"}', port = "8001"] = process.argv.slice(2);
const { server, tokens } = hostTable(new Game(rules));
server.listen(Number(port), "127.0.0.1", () => {
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  console.log(`http://127.0.0.1:${address.port}/`);
  tokens.forEach((token, seat) => console.log(`Player ${seat + 1}'s token: ${token}`));
});
