import type { Codec, Region } from "@gpu/binary";
import type { Module } from "@gpu/llvm-ir";
import type { Image, ImageIdentity, Place } from "../records.js";

/** Stored bytes that can be opened on their own. It is plain data, so any thread can take it. */
export interface Payload {
  readonly place: Place;
  readonly descriptor: number;
  readonly offset: number;
  readonly storedBytes: number;
  readonly codec: Codec | undefined;
  readonly bytes: number;
  /** Undefined for a compressed bundle and for a file of LLVM IR, which tell what they hold only when opened. */
  readonly identity: ImageIdentity | undefined;
}

export interface OpenImage {
  readonly image: Image;
  /** Valid until this thread opens another payload. */
  readonly data: Region;
  /** Of LLVM IR that had to be read to be identified. */
  readonly module?: Module;
}

export function textOf(data: Region): Uint8Array {
  return data.fields(0, data.size, "module").bytes;
}

export function imageOf(
  payload: Payload,
  identity: ImageIdentity,
  bytes = payload.bytes,
  storedBytes = payload.storedBytes,
): Image {
  const { path, portablePath, section, module, leaf } = payload.place;
  const { vendor, kind, target, version } = identity;
  const compression = payload.codec ?? null;
  return {
    path,
    portablePath,
    section,
    module,
    leaf,
    vendor,
    kind,
    target,
    version,
    offset: payload.offset,
    compression,
    storedBytes,
    bytes,
  };
}
