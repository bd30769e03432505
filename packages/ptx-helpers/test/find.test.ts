import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll, expect, onTestFinished, test, vi } from "vitest";
import { assemblePtx, findPtxas, type Ptxas } from "../src/node/index.js";

const root = mkdtempSync(join(tmpdir(), "gpu-"));
afterAll(() => rmSync(root, { recursive: true }));

/** Answers --version and --help, and otherwise runs `body`. */
function standIn(path, version, body = "") {
  const file = join(root, path);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, `#!/bin/sh\ncase $1 in --*) echo "ptxas: release, V${version}"; exit;; esac\n${body}\n`, {
    mode: 0o755,
  });
  return file;
}

standIn("path/ptxas", "12.8.1");
standIn("home/bin/ptxas", "12.8.2");
standIn("cuda/bin/ptxas", "12.8.3");
standIn("venv/lib/python3.12/site-packages/nvidia/cuda_nvcc/bin/ptxas", "12.8.4");
standIn("python/lib/python3.13/site-packages/nvidia/cu13/bin/ptxas", "13.0.5");

test.each([
  [{ PATH: "path", CUDA_HOME: "home" }, "12.8.1"],
  [{ CUDA_HOME: "home", CUDA_PATH: "cuda" }, "12.8.2"],
  [{ CUDA_PATH: "cuda", VIRTUAL_ENV: "venv" }, "12.8.3"],
  [{ VIRTUAL_ENV: "venv" }, "12.8.4"],
  [{ PATH: "python/bin" }, "13.0.5"],
])("with %j, ptxas %s is found", async (folders, version) => {
  const env = Object.fromEntries(Object.entries(folders).map(([name, folder]) => [name, join(root, folder)]));
  expect(((await findPtxas({ env })) as Ptxas).version.toString()).toBe(version);
});

test("a path that is given is not replaced by a search", async () => {
  expect(await findPtxas({ path: join(root, "none"), env: { PATH: join(root, "path") } })).toMatchObject({
    code: "NOT_FOUND",
  });
  expect(await findPtxas({ env: {} })).toMatchObject({ code: "NOT_FOUND" });
});

test.each([
  ["exec sleep 60", "DEADLINE_EXCEEDED", /did not finish/],
  ["kill -SEGV $$", "INTERNAL", /SIGSEGV/],
  ["true", "INTERNAL", /no cubin/],
])("an assembler that does `%s` gives %s", async (body, code, message) => {
  const ptxas = (await findPtxas({ path: standIn("odd/ptxas", "13.0.1", body) })) as Ptxas;
  const timeoutMs = code === "DEADLINE_EXCEEDED" ? 100 : undefined;
  expect(await assemblePtx("", { major: 9, minor: 0 }, { ptxas, timeoutMs })).toMatchObject({
    code,
    message: expect.stringMatching(message),
  });
});

test("a path that leads through a file is not found", async () => {
  expect(await findPtxas({ path: join(root, "path/ptxas/ptxas") })).toMatchObject({ code: "NOT_FOUND" });
});

test.each([2 ** 32, Infinity, 60_000.5])("a timeout of %d ms lets the assembler finish", async (timeoutMs) => {
  const ptxas = (await findPtxas({ path: standIn("slow/ptxas", "13.0.1", "sleep 0.05; echo >output.cubin") })) as Ptxas;
  expect(await assemblePtx("", { major: 8, minor: 0 }, { ptxas, timeoutMs })).toMatchObject({ target: "sm_80" });
});

test("a temporary folder that cannot be made is a status", async () => {
  const ptxas = (await findPtxas({ path: join(root, "path/ptxas") })) as Ptxas;
  vi.stubEnv("TMPDIR", join(root, "none"));
  onTestFinished(() => void vi.unstubAllEnvs());
  expect(await assemblePtx("", { major: 8, minor: 0 }, { ptxas })).toMatchObject({
    code: "INTERNAL",
    message: expect.stringMatching(/temporary copy in .*: ENOENT/),
  });
});
