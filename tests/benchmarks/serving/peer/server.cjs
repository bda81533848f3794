// Usage: node server.cjs PORT STORE, where STORE is "memory", a folder or a PostgreSQL URL.
// The game has 80 models and no rules: each move puts one squad where the player says.
const { FlatFile, Origins, Server } = require("boardgame.io/server");
const { PostgresStore } = require("bgio-postgres");

const [port, store] = process.argv.slice(2);

const model = (_, id) => ({
  id: `model-${id}`,
  seat: id % 2,
  squad: id % 10,
  type: "Brood",
  x: 10000 + id * 613,
  y: 20000 + id * 379,
  facing: 90,
  wounds: 1,
  spent: false,
});

const skirmish = {
  name: "skirmish",
  disableUndo: true, // or every update would carry a second copy of the state
  setup: () => ({ models: Array.from({ length: 80 }, model) }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    march: ({ G }, squad, x, y) => {
      for (const each of G.models.filter((it) => it.squad === squad)) {
        Object.assign(each, { x: each.x + x, y: each.y + y });
      }
    },
  },
};

function database() {
  if (store === "memory") return undefined;
  if (store.startsWith("postgres")) return new PostgresStore(store, { logging: false });
  return new FlatFile({ dir: store });
}

// Its port goes straight to Node's `listen`, which also takes a host in this form.
Server({ games: [skirmish], db: database(), origins: [Origins.LOCALHOST] }).run({
  port: { port: Number(port), host: "127.0.0.1" },
});
