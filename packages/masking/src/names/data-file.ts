// The files in data/ are little-endian: a version, the length of each section in bytes, and then the sections.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const VERSION = 1;
const NUMBER_BYTES = 4;

/** The sections of a file in data/, under the names that are given for them in order. */
export function readDataFile<Section extends string>(name: string, names: Section[]): Record<Section, ArrayBuffer> {
  const path = createRequire(import.meta.url).resolve(`#data/${name}`);
  const file = readFileSync(path);
  let start = (1 + names.length) * NUMBER_BYTES;
  const damaged = () => new Error(`${path} is damaged or from another version. Install the package again.`);
  if (file.length < start || file.readUInt32LE(0) !== VERSION) throw damaged();

  const sections = {} as Record<Section, ArrayBuffer>;
  for (const [index, section] of names.entries()) {
    const end = start + file.readUInt32LE((1 + index) * NUMBER_BYTES);
    sections[section] = new Uint8Array(file.subarray(start, end)).buffer;
    start = end;
  }
  if (start !== file.length) throw damaged();
  return sections;
}

/** The content of a file that {@link readDataFile} reads. */
export function encodeDataFile(sections: readonly ArrayBufferView[]): Buffer {
  const header = Uint32Array.of(VERSION, ...sections.map(({ byteLength }) => byteLength));
  return Buffer.concat([header, ...sections].map((view) => Buffer.from(view.buffer, view.byteOffset, view.byteLength)));
}
