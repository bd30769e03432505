import { getSystemErrorMap } from "node:util";
import { FormatError } from "@gpu/binary";
import { SpoolError } from "@gpu/binary/node";

/** The message for a failure that input or the system can cause. Any other is a bug of ours, and is thrown again. */
export function describeFailure(error: unknown): string {
  if (error instanceof FormatError) return error.message;
  if (error instanceof SpoolError)
    return `${error.message}: ${describeFailure(error.cause)}. Name another folder in TMPDIR (on Windows, TEMP)`;
  const errno = error instanceof Error ? (error as NodeJS.ErrnoException).errno : undefined;
  const description = errno === undefined ? undefined : getSystemErrorMap().get(errno)?.[1];
  if (description === undefined) throw error;
  return description;
}
