import { Readable } from "node:stream";
import { FormatError } from "@gpu/binary";
import { spool } from "@gpu/binary/node";
import { expect, test } from "vitest";

test("a stream as long as its limit is read back whole", async () => {
  const file = await spool(Readable.from([Buffer.from("abc"), Buffer.from("def")]), 6);
  expect(Buffer.from(file.read(0, file.size)).toString()).toBe("abcdef");
  file.close();
});

test("a stream that never ends is refused at the limit, and closed", async () => {
  const endless = new Readable({ read: () => endless.push(Buffer.alloc(1000)) });
  const refusal = spool(endless, 100_000);
  await expect(refusal).rejects.toThrow(FormatError);
  await expect(refusal).rejects.toThrow("over the limit of 100,000");
  expect(endless.destroyed).toBe(true);
});
