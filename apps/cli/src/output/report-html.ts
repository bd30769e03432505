import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { ReportData } from "./report-format.js";

/** The build leaves a page without data beside the launcher, and the data goes after this. */
export const TEMPLATE = { file: "page.html", dataTag: '<script id="data" type="application/gzip">' };

/** Text from the input enters the page only as Base64, so there is nothing to escape. */
export function reportHtml(data: ReportData): Uint8Array {
  const page = readFileSync(join(__filename, "..", TEMPLATE.file));
  const at = page.indexOf(TEMPLATE.dataTag) + TEMPLATE.dataTag.length;
  const packed = Buffer.from(gzipSync(JSON.stringify(data)).toString("base64"));
  return Buffer.concat([page.subarray(0, at), packed, page.subarray(at)]);
}
