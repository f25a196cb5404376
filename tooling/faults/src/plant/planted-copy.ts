import { cp, readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { BUILT_SERVER } from '../run.ts';

/** A text that the built server, its migrations included, holds exactly once, and what takes its place. */
export type Edit = [before: string | RegExp, after: string];

/** The code and the migrations, by path. */
export async function readBuiltServer(): Promise<Map<string, string>> {
  const all = await readdir(BUILT_SERVER, { recursive: true });
  const paths = all.filter((path) => /^([^/]+\.js|migrations\/.+\.sql)$/.test(path));
  return new Map(
    await Promise.all(paths.map(async (path) => [path, await readFile(join(BUILT_SERVER, path), 'utf8')] as const)),
  );
}

/** The files that the edits change. It throws if one no longer applies, since a plant that is not there proves nothing. */
export function applyEdits(name: string, edits: readonly Edit[], files: ReadonlyMap<string, string>) {
  const changed = new Map<string, string>();
  for (const [before, after] of edits) {
    const count = (text: string) =>
      typeof before === 'string'
        ? text.split(before).length - 1
        : [...text.matchAll(new RegExp(before, `${before.flags}g`))].length;
    const places = [...new Map([...files, ...changed])].flatMap((file) =>
      Array<typeof file>(count(file[1])).fill(file),
    );
    const [place] = places;
    if (!place || places.length > 1) {
      throw new Error(
        `The plant ${name} no longer applies: the built server has ${before} ${places.length} times. Adapt it in tooling/faults/src/plant/plants.ts.`,
      );
    }
    changed.set(place[0], place[1].replace(before, after));
  }
  return changed;
}

/** Makes a copy of the built server with the edits in it, and answers with its folder. */
export async function plantedCopy(name: string, edits: readonly Edit[], parent: string): Promise<string> {
  const changed = applyEdits(name, edits, await readBuiltServer());
  const copy = join(parent, 'planted');
  await cp(BUILT_SERVER, copy, { recursive: true });
  for (const [path, text] of changed.set('package.json', '{ "type": "module" }'))
    await writeFile(join(copy, path), text);
  return copy;
}
