// Rehearses first visits, up to their first few moves. What runs here is in the first part of the
// engine. What does not still works, but may have to wait for the rest.
//
// `cargo xtask wasm` runs it on a module that notes each function called, and names the profile.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import * as engine from "../floodit/web/engine/floodit.js";

const [counting, profile] = process.argv.slice(2);
const wasm = engine.initSync({ module: readFileSync(counting) });
const NOW = { millis: 1_800_000_000_000, day: "2027-01-15", toMidnight: 3_600_000 };
const LINKS = [
  "",
  "classic-7",
  "classic-7:56",
  "bbc-42",
  "daily-2027-01-15",
  "custom-21x21-c6-l40-7",
];

const english = new URL("../game/words/en/", import.meta.url);
const words = readdirSync(english)
  .map((file) => readFileSync(new URL(file, english), "utf8"))
  .join("\n");
const ids = words.match(/^[\w-]+(?= =)/gm);
const names = [...new Set(words.match(/(?<=\$)\w+/g))];

// Each language has plural rules of its own.
for (const tag of engine.languageTags()) {
  engine.supply(engine.language([tag]), words);
  engine.languageName(tag);
  for (const value of [1, 22, "text"]) {
    const values = names.map(() => value);
    for (const id of ids) engine.say(tag, id, names, values);
  }
}
engine.sides();

for (let seed = 0; seed < 300; seed += 1) {
  let stored = null;
  const storage = {
    read: () => stored,
    write: (text) => {
      stored = text;
    },
  };
  const game = new engine.Game(storage, BigInt(seed), NOW, "en");
  const link = LINKS[seed % LINKS.length];
  const picks = [0, 1, 2, 3].flatMap((colour) => [{ preview: colour }, { pick: colour }]);
  const others = ["undo", "redo", "refresh", "hint", "restart", "takeBack", "newGame"];
  for (const action of [link ? { visit: link } : "refresh", ...picks, ...others]) {
    const refusal = game.act(JSON.stringify(action), NOW);
    if (refusal) throw new Error(refusal);
    game.view();
    game.question();
    game.furtherQuestion();
    game.save(storage);
  }
}

const size = wasm.__write_profile(0, 0);
const place = wasm.__wbindgen_malloc(size, 8);
wasm.__write_profile(place, size);
writeFileSync(profile, new Uint8Array(wasm.memory.buffer, place, size));
