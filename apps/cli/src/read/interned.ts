import { remembered } from "../remembered.js";

/** The first copy of an equal string. Kernels that share their symbol's take less memory, and are quicker to look up. */
export const interned = remembered((text) => text);
