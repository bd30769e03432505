import { setImmediate } from "node:timers/promises";
import type { Image, Problem } from "../records.js";
import { problemIn } from "./job.js";
import { openPayload } from "./open.js";
import { imageOf, type OpenImage } from "./payload.js";
import { Walk, type WalkListener } from "./walk.js";

interface ImageVisitor {
  wants(image: Image): boolean;
  /** The data is valid during the call only. */
  visit(open: OpenImage): Promise<void>;
  readonly progress: WalkListener["progress"];
}

/** Gives the bytes of the wanted images, one at a time. Returns all images, and what could not be read. */
export async function visitImages(
  paths: readonly string[],
  visitor: ImageVisitor,
): Promise<{ images: Image[]; problems: Problem[] }> {
  const images: Image[] = [];
  const problems: Problem[] = [];
  await new Walk({
    async batch(modules) {
      const payloads = modules.flat();
      for (const [index, payload] of payloads.entries()) {
        const known = payload.identity && imageOf(payload, payload.identity);
        if (known) images.push(known);
        if (known && !visitor.wants(known)) continue;
        try {
          for (const open of await openPayload(payload)) {
            if (!known) images.push(open.image);
            if (visitor.wants(open.image)) await visitor.visit(open);
          }
        } catch (error) {
          problems.push(problemIn(payload, error));
        }
        visitor.progress("Reading", index + 1, payloads.length);
        // Lets a signal's handler run between two images.
        await setImmediate();
      }
    },
    problem: (problem) => problems.push(problem),
    note: () => undefined,
    progress: visitor.progress,
  }).run(paths);
  return { images, problems };
}
