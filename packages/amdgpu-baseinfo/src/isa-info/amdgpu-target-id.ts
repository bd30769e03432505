import type { Subtarget } from "../subtarget.js";
import { formatTargetId, type Mode, MODES } from "../target-id.js";
import { isHsaTriple, splitTriple } from "../triple.js";

/** Each value is the word that LLVM prints for it. */
export enum TargetIDSetting {
  Unsupported = "Unsupported",
  Any = "Any",
  Off = "Off",
  On = "On",
}

const SETTING_OF_SIGN = new Map([
  ["+", TargetIDSetting.On],
  ["-", TargetIDSetting.Off],
]);

/** A subtarget's XNACK and SRAM ECC settings. Both start as `Any` or `Unsupported`, whatever its feature string says. */
export class AMDGPUTargetID {
  readonly #subtarget: Subtarget;
  readonly #settings: Record<Mode, TargetIDSetting>;

  constructor(subtarget: Subtarget) {
    const initial = (mode: Mode): TargetIDSetting =>
      subtarget.features.has(`${mode}-support`) ? TargetIDSetting.Any : TargetIDSetting.Unsupported;
    this.#subtarget = subtarget;
    this.#settings = { xnack: initial("xnack"), sramecc: initial("sramecc") };
  }

  isXnackSupported(): boolean {
    return this.#isSupported("xnack");
  }

  isXnackOnOrAny(): boolean {
    return this.#isOnOrAny("xnack");
  }

  isXnackOnOrOff(): boolean {
    return this.#choice("xnack") !== undefined;
  }

  getXnackSetting(): TargetIDSetting {
    return this.#settings.xnack;
  }

  setXnackSetting(setting: TargetIDSetting): void {
    this.#settings.xnack = setting;
  }

  isSramEccSupported(): boolean {
    return this.#isSupported("sramecc");
  }

  isSramEccOnOrAny(): boolean {
    return this.#isOnOrAny("sramecc");
  }

  isSramEccOnOrOff(): boolean {
    return this.#choice("sramecc") !== undefined;
  }

  getSramEccSetting(): TargetIDSetting {
    return this.#settings.sramecc;
  }

  setSramEccSetting(setting: TargetIDSetting): void {
    this.#settings.sramecc = setting;
  }

  /** Reads a list such as `+cumode,-xnack`, in which the last word on a mode counts. An unsupported mode stays so. */
  setTargetIDFromFeaturesString(featureString: string): void {
    for (const flag of featureString.split(",")) {
      const mode = MODES.find((name) => name === flag.slice(1));
      const setting = SETTING_OF_SIGN.get(flag.charAt(0));
      if (mode && setting && this.#isSupported(mode)) this.#settings[mode] = setting;
    }
  }

  /**
   * Takes the modes of text such as `amdgcn-amd-amdhsa--gfx90a:xnack-`, even unsupported ones, and ignores the rest.
   * Throws a `RangeError` for a mode without a sign.
   */
  setTargetIDFromTargetIDStream(targetId: string): void {
    for (const part of targetId.split(":")) {
      const mode = MODES.find((name) => part.startsWith(name));
      if (!mode) continue;
      const setting = SETTING_OF_SIGN.get(part.slice(-1));
      if (!setting) throw new RangeError(`${JSON.stringify(part)} has no sign. Expected "${mode}+" or "${mode}-"`);
      this.#settings[mode] = setting;
    }
  }

  /** Such as `amdgcn-amd-amdhsa--gfx90a:xnack-`. Only HSA's has the modes. */
  toString(): string {
    const { triple, processor } = this.#subtarget;
    const { arch, vendor, os, environment } = splitTriple(triple);
    const modes = isHsaTriple(triple) ? { xnack: this.#choice("xnack"), sramecc: this.#choice("sramecc") } : {};
    return [arch, vendor, os, environment, formatTargetId({ processor: processor.name, ...modes })].join("-");
  }

  #isSupported(mode: Mode): boolean {
    return this.#settings[mode] !== TargetIDSetting.Unsupported;
  }

  #isOnOrAny(mode: Mode): boolean {
    return this.#isSupported(mode) && this.#settings[mode] !== TargetIDSetting.Off;
  }

  #choice(mode: Mode): boolean | undefined {
    if (this.#settings[mode] === TargetIDSetting.Off) return false;
    return this.#settings[mode] === TargetIDSetting.On ? true : undefined;
  }
}
