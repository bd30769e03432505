import { createHash } from "node:crypto";
import { readFileSync, realpathSync } from "node:fs";
import { resolve } from "node:path";
import { build, type Plugin } from "rolldown";
import { TEMPLATE } from "../src/output/report-html.js";

const noTerminal: Plugin = {
  name: "no terminal",
  resolveId: { filter: { id: /\/terminal\.js$/ }, handler: () => resolve("src/page/terminal.ts") },
};

/** Each report is a copy of these libraries, so it carries their notices. */
const ECHARTS = realpathSync("node_modules/echarts");
const PAGE_LICENCES = ["NOTICE", "LICENSE", "licenses/LICENSE-d3", "../zrender/LICENSE"]
  .map((name) => resolve(ECHARTS, name))
  .concat("node_modules/pretty-bytes/license");

function hashSource(text: string): string {
  return `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
}

/** The page of `gpu report`, without its data. */
export async function buildPage(): Promise<string> {
  const { output } = await build({
    input: "src/page/main.ts",
    resolve: { conditionNames: ["@gpu/source", "browser", "import", "default"] },
    transform: { target: "es2023" },
    plugins: [noTerminal],
    write: false,
    output: {
      format: "iife",
      postBanner: `/*!\n${PAGE_LICENCES.map((path) => readFileSync(path, "utf8")).join("\n")}*/`,
      minify: true,
    },
  });
  // A browser takes the hash after it has made all line ends alike.
  const [script = "", style = ""] = [output[0].code, readFileSync("src/page/style.css", "utf8")].map((text) =>
    text.replace(/\r\n?/g, "\n"),
  );
  const policy = `default-src 'none'; script-src ${hashSource(script)}; style-src ${hashSource(style)}; base-uri 'none'; form-action 'none'`;
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>gpu report</title>
<style>${style}</style>
<body>
<noscript>This report needs JavaScript.</noscript>
${TEMPLATE.dataTag}</script>
<script>${script}</script>
</html>
`;
}
