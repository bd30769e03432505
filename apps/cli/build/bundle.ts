// Bundles the command, because loading a hundred small modules would take longer than most runs. The bundle is
// CommonJS, because Node's loader of ES modules alone takes half of the time that a short run may have.
import { execFileSync } from "node:child_process";
import { chmodSync, rmSync, writeFileSync } from "node:fs";
import { build, type InputOptions, type Plugin } from "rolldown";
import manifest from "../package.json" with { type: "json" };
import { TEMPLATE } from "../src/output/report-html.js";
import { CHUNK_FOLDER } from "../src/start/chunks.js";
import { noticesFor } from "./notices.js";
import { buildPage } from "./page.js";

/** Commander loads it for subcommands that are programs of their own. We have none, and it takes 2 ms. */
const commanderWithoutChildren: Plugin = {
  name: "commander without children",
  resolveId: {
    filter: { id: /^node:child_process$/ },
    handler: (_, importer) => (importer && /[/\\]commander[/\\]/.test(importer) ? "\0nothing" : undefined),
  },
  load: { filter: { id: /^\0nothing$/ }, handler: () => "module.exports = {};" },
};

const FOR_NODE: InputOptions = {
  platform: "node",
  resolve: { conditionNames: ["@gpu/source", "node", "import", "default"] },
  // What few runs need stays outside, where it costs nothing until it is imported.
  external: Object.keys(manifest.dependencies).filter((name) => !name.startsWith("@gpu/")),
  // All that we give it to takes a path as well.
  transform: { target: "node20.19", define: { "import.meta.url": "__filename" } },
};

rmSync("dist", { recursive: true, force: true });
const [command] = await build([
  {
    ...FOR_NODE,
    input: "src/start/main.ts",
    plugins: [commanderWithoutChildren],
    output: {
      dir: `dist/${CHUNK_FOLDER}`,
      format: "cjs",
      strict: true,
      entryFileNames: "[name].cjs",
      chunkFileNames: "[name].cjs",
      dynamicImportInCjs: false,
      // Names stay, for stack traces and profiles.
      minify: { compress: false, mangle: false },
    },
  },
  { ...FOR_NODE, input: "src/start/launcher.ts", output: { file: "dist/gpu.cjs", format: "cjs", comments: false } },
]);
writeFileSync(`dist/${TEMPLATE.file}`, await buildPage());
writeFileSync(
  "dist/NOTICE",
  noticesFor(command?.output.flatMap((file) => ("moduleIds" in file ? file.moduleIds : [])) ?? []),
);
chmodSync("dist/gpu.cjs", 0o755);
execFileSync(process.execPath, [...process.execArgv, "build/warm-up.ts"], { stdio: ["ignore", "ignore", "inherit"] });
