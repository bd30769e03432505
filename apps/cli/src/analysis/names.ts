import { demangle, templateName } from "@gpu/binary/demangle";
import { remembered } from "../remembered.js";

export const nameOf = remembered(demangle);
export const templateOf = remembered(templateName);
