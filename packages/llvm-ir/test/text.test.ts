import { describe, expect, test } from "vitest";
import { getModuleFlags, integerIn, type MetadataTuple, readModule } from "../src/index.js";

const named = (values: readonly { name: string }[]) => values.map(({ name }) => name);
const i32 = { kind: "integer", bits: 32 };

describe("functions", () => {
  test("a header gives linkage, convention, parameters and attributes, known or not", () => {
    const [kernel] = readModule(`
      define weak_odr dso_local protected cc 71 noundef i32 @"k\\22"(ptr addrspace(1) byval(%T) align 8 %in, i32 novel(a, b) %0, ...)
          local_unnamed_addr #1 "own" section "s" align 16 !dbg !0 !size !0 { ret i32 0 }
      %T = type { i32 }
      attributes #1 = { alignstack=8 memory(argmem: read) "nvvm.maxntid"="64,2" }
      !0 = !{}`).functions;
    expect(kernel).toMatchObject({
      name: 'k"',
      linkage: "weak_odr",
      visibility: "protected",
      alignment: 16,
      section: "s",
    });
    expect(kernel!.callingConvention).toBe("ptx_kernel");
    expect(kernel!.valueType).toMatchObject({ returns: i32, variadic: true });
    expect([...kernel!.returnAttributes.keywords]).toEqual([["noundef", true]]);
    expect(Object.fromEntries(kernel!.attributes.keywords)).toEqual({ alignstack: 8, memory: "argmem: read" });
    expect(Object.fromEntries(kernel!.attributes.strings)).toEqual({ own: "", "nvvm.maxntid": "64,2" });
    expect([...kernel!.metadata.keys()]).toEqual(["size"]);
    expect(kernel!.parameters.map(({ name, attributes }) => [name, Object.fromEntries(attributes.keywords)])).toEqual([
      ["in", { byval: { kind: "struct", name: "T", packed: false, elements: [i32] }, align: 8 }],
      ["", { novel: "a, b" }],
    ]);
  });

  test("calls of every form are found on one line, and nothing else is taken for one", () => {
    const { calls } = readModule(
      [
        "declare void @a(i32) declare i32 @p(...) define void @f(ptr %call) personality ptr @p {",
        "call: tail call fast fastcc float @a(i32 signext 1, <2 x i8> <i8 1, i8 2>) nounwind, !callalign !0",
        'call void asm sideeffect "call }", "~{memory}"() [ "deopt"(i32 1) ] store i32 0, ptr %call /* call } */',
        "%r = invoke i32 (...) %call(i64 1) to label %call unwind label %call, !prof !0",
        'callbr void asm "", "!i"() to label %call [label %call] } !0 = !{i32 8}',
      ].join(" "),
    ).functions[2]!;
    expect(calls.map(({ callee }) => callee.kind)).toEqual(["function", "asm", "local", "asm"]);
    expect(calls.map(({ metadata }) => [...metadata.keys()])).toEqual([["callalign"], [], ["prof"], []]);
    expect(calls.map(({ attributes }) => [...attributes.keywords.keys()])).toEqual([["nounwind"], [], [], []]);
    expect(calls[0]!.callingConvention).toBe("fastcc");
    expect(calls[0]!.functionType).toMatchObject({ returns: { kind: "float" }, parameters: [i32, { kind: "vector" }] });
    expect(calls[0]!.parameterAttributes.map(({ keywords }) => keywords.has("signext"))).toEqual([true, false]);
    expect(calls[1]!.callee).toEqual({ kind: "asm", text: "call }", constraints: "~{memory}" });
    expect(calls[2]!.functionType).toMatchObject({ parameters: [], variadic: true });
  });

  test("references leave out comments, strings, debug records and metadata", () => {
    const { functions } = readModule(`
      @used = global i32 0
      @unused = global i32 0
      define void @f() { ; @unused }
        #dbg_value(ptr @unused, !0, !DIExpression(), !0)
        call void @llvm.dbg.value(metadata ptr @unused, metadata !0, metadata !DIExpression())
        call void asm "@unused", ""(), !note !{ptr @unused}
        store ptr @used, ptr getelementptr (i8, ptr @used, i64 1)
        ret void
      }
      declare void @llvm.dbg.value(metadata, metadata, metadata)
      !0 = !{}`);
    expect(named(functions[0]!.references)).toEqual(["llvm.dbg.value", "used"]);
  });

  test("an intrinsic without a declaration gets the type of its call", () => {
    const { functions } = readModule("define i32 @f() { %x = call i32 @llvm.ctpop.i32(i32 1) ret i32 %x }");
    expect(functions[1]).toMatchObject({ name: "llvm.ctpop.i32", isDeclaration: true });
    expect(functions[1]!.valueType).toMatchObject({ returns: i32, parameters: [i32] });
  });
});

describe("globals", () => {
  test("variables have their address space, alignment and the globals of their initialisers", () => {
    const { globals } = readModule(`
      $c = comdat any
      module asm "nop"
      @tile = external dso_local addrspace(3) global [0 x float], align 16
      @0 = private thread_local(localexec) unnamed_addr constant [2 x i8] c"@}", section "s", comdat($c), no_sanitize_address
      @"0" = externally_initialized global { ptr, ptr } { ptr @0, ptr addrspacecast (ptr addrspace(3) @tile to ptr) } "k"="v"
      uselistorder ptr @0, { 1, 0 }
      ^0 = module: (path: "a", hash: (0, 0, 0, 0, 0))
      ^1 = blockcount: 0`);
    expect(globals).toMatchObject([
      { name: "tile", isDeclaration: true, addressSpace: 3, alignment: 16, valueType: { length: 0 } },
      { name: "", linkage: "private", isConstant: true, section: "s" },
      { name: "0", isDeclaration: false, externallyInitialized: true },
    ]);
    expect(named(globals[2]!.references)).toEqual(["", "tile"]);
    expect(globals[2]!.attributes.strings.get("k")).toBe("v");
  });

  test("an alias is in the address space of what it stands for, with or without a type", () => {
    const { aliases } = readModule(`
      @a = alias i32, i32 addrspace(1)* @g
      @b = alias i8, addrspacecast (i32 addrspace(1)* @a to i8 addrspace(4)*)
      @c = alias i32, getelementptr inbounds (i32, i32 addrspace(1)* @g, i64 1)
      @g = addrspace(1) global i32 0`);
    expect(aliases.map(({ addressSpace, aliasee }) => [addressSpace, aliasee.kind])).toEqual([
      [1, "variable"],
      [4, "cast"],
      [1, "constant"],
    ]);
  });

  test("a struct is one object, also inside itself and ahead of its definition", () => {
    const { types, globals } = readModule("@g = external global %L %L = type { %L*, i32 }");
    const list = types.get("L")!;
    expect(globals[0]!.type.pointee).toBe(list);
    expect(list.elements![0]).toEqual({ kind: "pointer", addressSpace: 0, pointee: list });
  });
});

describe("metadata", () => {
  test("operands are strings, values, nodes and nulls, and may form cycles", () => {
    const module = readModule(`
      !list = !{!0}
      !list = !{!1}
      !llvm.module.flags = !{!2}
      !0 = distinct !{!0, null, !"a\\5Cb", i8 255, i1 true, i64 u0x10, !{float 1.0e+00}}
      !1 = !DIFile(filename: ")", directory: "")
      !2 = !{i32 1, !"wchar_size", i32 4}`);
    const [tuple, file] = module.namedMetadata.get("list")!;
    const { operands, distinct } = tuple as MetadataTuple;
    expect(distinct).toBe(true);
    expect(operands[0]).toBe(tuple);
    expect(operands.slice(1, 3)).toEqual([undefined, { kind: "string", text: "a\\b" }]);
    expect(operands.slice(3, 6).map(integerIn)).toEqual([-1, 1, 16]);
    expect(operands[6]).toMatchObject({ operands: [{ value: { kind: "constant", type: { kind: "float" } } }] });
    expect(file).toEqual({ kind: "specialized", name: "DIFile" });
    expect(integerIn(getModuleFlags(module).get("wchar_size"))).toBe(4);
  });

  test("a chain of 50,000 nodes can be followed", () => {
    const chain = Array.from({ length: 50_000 }, (_, id) => `!${id} = !{!${id + 1}}`).join("\n");
    let node = readModule(`!head = !{!0} ${chain} !50000 = !{}`).namedMetadata.get("head")![0] as MetadataTuple;
    let length = 0;
    for (; node.operands.length > 0; length++) node = node.operands[0] as MetadataTuple;
    expect(length).toBe(50_000);
  });
});

test("llvmlite's text is read, with a BOM, CRLF and trailing NULs", () => {
  const lines = [
    '\ufeff; ModuleID = "cuda.kernel.wrapper"',
    'target triple = "nvptx64-nvidia-cuda"',
    'target datalayout = ""',
    'define void @"add"(i8* %".1", {i64, i64} %"arg.b")',
    "{",
    '"entry":',
    '  %".4" = call i32 bitcast (void (i8*, {i64, i64})* @"add" to i32 ()*)()',
    "  ret void",
    "}",
    "!nvvm.annotations = !{ !0 }",
    '!0 = !{ void (i8*, {i64, i64})* @"add", !"kernel", i32 1 }\0\0',
  ];
  const { functions, triple, namedMetadata } = readModule(lines.join("\r\n"));
  const [add] = functions;
  expect(triple).toBe("nvptx64-nvidia-cuda");
  expect(named(add!.parameters)).toEqual([".1", "arg.b"]);
  expect(add!.calls[0]!.callee).toMatchObject({ kind: "cast", operand: { name: "add" } });
  expect((namedMetadata.get("nvvm.annotations")![0] as MetadataTuple).operands[0]).toMatchObject({
    value: { name: "add" },
  });
});

test("the word call makes no call in a name, a label, a string or a comment", () => {
  const [, caller] = readModule(`declare i32 @call(i32)
    define void @f(i32 %invoke) {
    call: ; call void @call() "
      %call = add i32 %invoke, 1, !call !{!"call void @call()"} /* invoke */
      %recall = call i32 @call(i32 %call)
      br label %my.call
    my.call:
      %"a call"=call i32 @call(i32 signext 2)call void asm "call x", ""()
      ret void
    }
    define void @g() { call void @g() ret void }`).functions;
  expect(caller!.calls.map(({ callee }) => callee.kind)).toEqual(["function", "function", "asm"]);
});
