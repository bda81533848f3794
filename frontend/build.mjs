// Usage: node build.mjs OUTDIR. Each entry becomes NAME.js, and NAME.css if it imports styles.
import { copyFile, mkdir, readdir, writeFile } from "node:fs/promises";
import { join, parse, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";

const here = fileURLToPath(new URL(".", import.meta.url));
const pages = await readdir(join(here, "src/pages"));

const ENTRIES = {
  ...Object.fromEntries(pages.map((name) => [parse(name).name, `src/pages/${name}`])),
  table: "src/table.tsx",
  builder: "src/roster/builder.tsx",
  forces: "src/roster/pages.ts",
};

const FONT = {
  "inter.woff2": "files/inter-latin-wght-normal.woff2",
  "inter-licence.txt": "LICENSE",
};

if (process.argv.length !== 3) {
  console.error("Usage: node build.mjs OUTDIR");
  process.exit(2);
}
const outdir = resolve(process.argv[2]);

const { outputFiles } = await build({
  absWorkingDir: here,
  entryPoints: ENTRIES,
  outdir,
  bundle: true,
  minify: true,
  format: "iife",
  target: ["chrome111", "firefox115", "safari16.4"],
  logLevel: "warning",
  write: false,
});
await mkdir(outdir, { recursive: true });
for (const { path, contents } of outputFiles) {
  await writeFile(path, contents);
  await writeFile(`${path}.gz`, gzipSync(contents, { level: 9 }));
}
for (const [name, source] of Object.entries(FONT)) {
  await copyFile(join(here, "node_modules/@fontsource-variable/inter", source), join(outdir, name));
}
