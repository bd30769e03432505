import type { Call } from "./call.js";

export const CALLS: readonly Call[] = [];
