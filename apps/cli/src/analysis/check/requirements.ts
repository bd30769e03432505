import { compareVersions, type DriverNeed, type Toolkit, type Version } from "@gpu/cuda-version";
import { highest } from "../collections.js";
import { type ModuleResult, type Result, withOutcome } from "./verdict.js";

/** The hardest need of each kind, hardest first. A need beyond our table comes before all. */
export function driverNeeds(modules: readonly ModuleResult[]): DriverNeed[] {
  const needs = modules.flatMap(({ loading }) => (loading.vendor === "nvidia" ? loading.detail.needs : []));
  const branch = ({ toolkit }: DriverNeed): number => toolkit?.driverBranch ?? Number.MAX_SAFE_INTEGER;
  const kinds = [...new Set(needs.map(({ because }) => because))];
  return kinds
    .flatMap(
      (kind) =>
        highest(
          needs.filter(({ because }) => because === kind),
          branch,
        ) ?? [],
    )
    .sort((a, b) => branch(b) - branch(a));
}

export function oldestRocm(modules: readonly ModuleResult[]): Version | undefined {
  const versions = modules.flatMap(({ loading: { vendor, detail } }) =>
    vendor === "amd" && "oldestRocm" in detail ? (detail.oldestRocm ?? []) : [],
  );
  return versions.sort(compareVersions).at(-1);
}

/** The oldest software under which all the modules that load still do. A driver is named by its toolkit. */
export function requirementsOf(result: Result): { driver: Toolkit | undefined; rocm: Version | undefined } {
  const loaded = withOutcome(result, "native", "jit");
  return { driver: driverNeeds(loaded)[0]?.toolkit, rocm: oldestRocm(loaded) };
}
