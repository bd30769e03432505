// Seeded random kernels, each as a declaration for us and as C++ for the compilers.
import type { IrType, KernelDecl, SourceType } from "@gpu/cir-cuda-runtime";

interface Sample {
  readonly source: SourceType;
  readonly ir: IrType;
  /** The type in C++, to which an array's `suffix` belongs. */
  readonly spelling: string;
  readonly suffix?: string;
  /** Makes an initialiser with new values. */
  readonly value: () => string;
}

interface SampleKernel {
  readonly name: string;
  readonly parameters: readonly Sample[];
}

export function declarationOf({ name, parameters }: SampleKernel): KernelDecl {
  return { kind: "kernel", name, externC: true, parameters: parameters.map(({ source }) => ({ type: source })) };
}

export function parameterList({ parameters }: SampleKernel): string {
  return parameters.map(({ spelling }) => spelling).join(", ");
}

/** `exotic` adds what gcc 12, nvcc or C cannot pass as clang's C++ does. */
export function randomKernels(count: number, { exotic = false } = {}): { records: string; kernels: SampleKernel[] } {
  let state = 7;
  const below = (limit: number): number => (state = (state * 48271) % 2147483647) % limit;
  const pick = <T>(items: readonly T[]): T => items[below(items.length)]!;

  const builtin = (name, ir: IrType, value = () => `(${name})${below(2 ** 30) - 2 ** 29}987654321`): Sample => {
    return { source: { kind: "builtin", name }, ir, spelling: name, value };
  };
  const int = (name, bits, signed): Sample => builtin(name, { kind: "int", bits, signed });
  const float = (name, format): Sample => builtin(name, { kind: "float", format }, () => `(${name})${below(99)}.25`);
  const single = float("float", "float");
  const floats = [single, single, float("double", "double")];
  if (exotic) floats.push(float("_Float16", "half"), float("__bf16", "bfloat"));
  const pointer: Sample = {
    source: { kind: "pointer", pointee: single.source },
    ir: { kind: "pointer", pointee: single.ir },
    spelling: "float *",
    value: () => `(float *)${below(2 ** 30)}123456789`,
  };
  const scalars = [
    ...floats,
    pointer,
    builtin("bool", { kind: "bool" }, () => pick(["true", "false"])),
    ...[int("signed char", 8, true), int("unsigned char", 8, false), int("short", 16, true)],
    ...[int("unsigned short", 16, false), int("int", 32, true), int("unsigned long", 64, false)],
    ...(exotic ? [int("__int128", 128, true)] : []),
  ];

  const definitions: string[] = [];
  const array = (element: Sample, length: number): Sample => ({
    source: { kind: "array", element: element.source, length },
    ir: { kind: "array", element: element.ir, length },
    spelling: element.spelling,
    suffix: `[${length}]`,
    value: () => `{${Array.from({ length }, element.value).join(", ")}}`,
  });
  const record = (pool: readonly Sample[], depth: number): Sample => {
    const fields = Array.from({ length: exotic && below(20) === 0 ? 0 : 1 + below(3) }, () => {
      const field = depth > 0 && below(6) === 0 ? record(pool, depth - 1) : pick(pool);
      return below(6) === 0 ? array(field, 1 + below(3)) : field;
    });
    const name = `S${definitions.length}`;
    const alignment = below(10) === 0 ? 16 : undefined;
    const members = fields.map(({ spelling, suffix = "" }, index) => `${spelling} f${index}${suffix};`);
    definitions.push(`struct ${alignment ? `alignas(${alignment}) ` : ""}${name} { ${members.join(" ")} };`);
    const shape = (key: "source" | "ir") => {
      return {
        kind: "record",
        name,
        alignment,
        fields: fields.map((field, i) => ({ name: `f${i}`, type: field[key] })),
      };
    };
    const value = (): string => `${name}{${fields.map((field) => field.value()).join(", ")}}`;
    return { source: shape("source") as SourceType, ir: shape("ir") as IrType, spelling: name, value };
  };

  const kernels = Array.from({ length: count }, (_, index) => ({
    name: `k${index}`,
    parameters: Array.from({ length: index % 13 }, () =>
      below(2) === 0 ? pick(scalars) : record(pick([scalars, scalars, floats, [pick(scalars)]]), 1),
    ),
  }));
  return { records: definitions.join("\n"), kernels };
}
