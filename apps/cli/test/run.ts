import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fixturePath } from "@gpu/fixtures";
import { attempt, GPU, removeScratchFolders, scratchFolder } from "@gpu/toolchain";
import { afterAll } from "vitest";

afterAll(removeScratchFolders);

/** Runs the built command in the folder of the fixtures. */
export function gpuWith(options, ...args) {
  return attempt(process.execPath, [GPU, ...args], { cwd: fixturePath(""), ...options });
}

/** Runs the command after some lines of a POSIX shell, such as a `ulimit` or a redirection. */
export function gpuAfter(script, options, ...args) {
  const line = [`${script}\nexec "$@"`, "sh", process.execPath, GPU, ...args];
  return attempt("sh", ["-c", ...line], { cwd: fixturePath(""), ...options });
}

export function gpu(...args) {
  return gpuWith({}, ...args);
}

export function gpuJson(...args) {
  const { status, stdout, stderr } = gpu(...args, "--json");
  return { status, stderr, ...JSON.parse(stdout) };
}

export function saved(name, content) {
  const path = join(scratchFolder(), name);
  writeFileSync(path, content);
  return path;
}

/** A copy of `bytes` with each occurrence of a text replaced by another of the same length. */
export function replaced(bytes, from, to) {
  if (from.length !== to.length) throw new Error(`${to} must be as long as ${from}`);
  return Buffer.from(Buffer.from(bytes).toString("latin1").replaceAll(from, to), "latin1");
}
