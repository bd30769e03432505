import { hex } from "@gpu/binary";
import type { Problem, ReadImage } from "../records.js";
import { kernelsOf, toolkitOf, variablesOf } from "./adapters.js";
import { describeFailure } from "./failure.js";
import { openPayload } from "./open.js";
import { imageOf, type OpenImage, type Payload } from "./payload.js";

/** `details` are the kernels with what takes more reading: the size of their code, and the toolkit that built it. */
export type Want = "kernels" | "details" | "variables";

export interface Job {
  readonly payload: Payload;
  /** What to read from each image. Without it, the payload is opened only to list them. */
  readonly want: Want | undefined;
}

export interface JobResult {
  readonly images: readonly ReadImage[];
  readonly problems: readonly Problem[];
}

export function problemIn({ place, offset, identity, codec }: Payload, error: unknown, image = identity): Problem {
  // A file that is one image needs no more of a place than the failure gives.
  const isWholeFile = offset === 0 && codec === undefined && place.section === null;
  if (isWholeFile) return { path: place.path, message: describeFailure(error) };
  const what = image ? `${image.target} ${image.kind}` : codec ? "compressed bundle" : "LLVM IR";
  const section = place.section === null ? "" : `${place.section}: `;
  return {
    path: place.path,
    message: `${section}module ${place.module}, ${what} at ${hex(offset)}: ${describeFailure(error)}`,
  };
}

/** The jobs of one thread must not overlap, since they share the decoder's memory. */
export async function runJob({ payload, want }: Job): Promise<JobResult> {
  let opened: OpenImage[];
  try {
    opened = await openPayload(payload);
  } catch (error) {
    const images = payload.identity ? [{ image: imageOf(payload, payload.identity), opened: true }] : [];
    return { images, problems: [problemIn(payload, error)] };
  }
  const images: ReadImage[] = [];
  const problems: Problem[] = [];
  for (const open of opened) {
    let kernels, variables, toolkit;
    try {
      if (want === "variables") variables = await variablesOf(open);
      else if (want) kernels = await kernelsOf(open, want === "details");
      if (want === "details") toolkit = await toolkitOf(open);
    } catch (error) {
      problems.push(problemIn(payload, error, open.image));
    }
    images.push({ image: open.image, opened: true, kernels, variables, toolkit });
  }
  return { images, problems };
}
