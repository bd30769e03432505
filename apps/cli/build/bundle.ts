// Bundles the command, because loading a hundred small modules would take longer than most runs. The bundle is
// CommonJS, because Node's loader of ES modules alone takes half of the time that a short run may have.
import { execFileSync } from "node:child_process";
import { chmodSync, copyFileSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { build, type InputOptions, type Plugin } from "rolldown";
import manifest from "../package.json" with { type: "json" };
import { CHUNK_FOLDER } from "../src/start/chunks.js";
import { noticesFor } from "./notices.js";

const noTerminal: Plugin = {
  name: "no terminal",
  resolveId: { filter: { id: /\/terminal\.js$/ }, handler: () => resolve("src/page/terminal.ts") },
};

/** Each report is a copy of these libraries, so it carries their notices. */
const ECHARTS = realpathSync("node_modules/echarts");
const PAGE_LICENCES = ["NOTICE", "LICENSE", "licenses/LICENSE-d3", "../zrender/LICENSE"]
  .map((name) => resolve(ECHARTS, name))
  .concat("node_modules/pretty-bytes/license");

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
  {
    input: "src/page/main.ts",
    resolve: { conditionNames: ["@gpu/source", "browser", "import", "default"] },
    transform: { target: "es2023" },
    plugins: [noTerminal],
    output: {
      file: "dist/page.js",
      format: "iife",
      postBanner: `/*!\n${PAGE_LICENCES.map((path) => readFileSync(path, "utf8")).join("\n")}*/`,
      minify: true,
    },
  },
]);
copyFileSync("src/page/style.css", "dist/page.css");
writeFileSync(
  "dist/NOTICE",
  noticesFor(command?.output.flatMap((file) => ("moduleIds" in file ? file.moduleIds : [])) ?? []),
);
chmodSync("dist/gpu.cjs", 0o755);
execFileSync(process.execPath, [...process.execArgv, "build/warm-up.ts"], { stdio: ["ignore", "ignore", "inherit"] });
