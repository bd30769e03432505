function words(list: string): ReadonlySet<string> {
  return new Set(list.split(/\s+/));
}

const CONSTANTS = "true false null none undef poison zeroinitializer";
const CONSTANT_OPERATIONS = "c blockaddress dso_local_equivalent no_cfi splat ptrauth asm";
const INSTRUCTIONS = `ret br switch indirectbr invoke callbr resume catchswitch catchret cleanupret unreachable fneg add fadd
  sub fsub mul fmul udiv sdiv fdiv urem srem frem shl lshr ashr and or xor extractelement insertelement shufflevector
  extractvalue insertvalue alloca load store fence cmpxchg atomicrmw getelementptr trunc zext sext fptrunc fpext fptoui fptosi
  uitofp sitofp ptrtoint ptrtoaddr inttoptr bitcast addrspacecast icmp fcmp phi select freeze call tail musttail notail va_arg
  landingpad catchpad cleanuppad to`;
const TOP_LEVEL = "define declare attributes target source_filename module deplibs uselistorder uselistorder_bb";
const FUNCTION_PROPERTIES = "section partition comdat gc prefix prologue personality addrspace";

/** An unknown word among attributes is an attribute. These are the words that cannot be one, since they start something else. */
export const ENDS_ATTRIBUTES = words(
  [CONSTANTS, CONSTANT_OPERATIONS, INSTRUCTIONS, TOP_LEVEL, FUNCTION_PROPERTIES].join(" "),
);

/** The constants that are one word. */
export const WORD_CONSTANTS = words(CONSTANTS);

/** An integer such as `u0x10`. */
export const HEX_INTEGER = /^[us]0x[\da-fA-F]+$/;

/** What may stand before a global's type and is not in the model. */
export const IGNORED_PREFIXES = words(
  "dso_local dso_preemptable dllimport dllexport thread_local unnamed_addr local_unnamed_addr",
);

export const CALL_FLAGS = words("fast nnan ninf nsz arcp contract afn reassoc");
export const TYPE_ATTRIBUTES = words("byval byref sret inalloca preallocated elementtype");
export const NUMBER_ATTRIBUTES = words("align alignstack dereferenceable dereferenceable_or_null");
