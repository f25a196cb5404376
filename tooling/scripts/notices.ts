import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** Writes the licences of the packages in a bundle beside it, as they ask. `inputs` are the paths of its source files. */
function writeNotices(file: string, inputs: readonly string[]): void {
  const folders = new Set(inputs.flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []));
  const notices = [...folders].map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    const texts = readdirSync(folder).filter((entry) => /^(un)?licen[cs]e|^notice/i.test(entry));
    return [
      `## ${name} ${version} (${license})`,
      ...texts.map((entry) => readFileSync(join(folder, entry), 'utf8').trim()),
    ].join('\n\n');
  });
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, `# The packages in this bundle\n\n${notices.sort().join('\n\n')}\n`);
}

/** Does that for an esbuild bundle. */
export const noticesPlugin = {
  name: 'notices',
  setup(build: {
    initialOptions: { metafile?: boolean };
    onEnd(callback: (result: { metafile?: { inputs: object } }) => void): void;
  }) {
    build.initialOptions.metafile = true;
    build.onEnd(({ metafile }) => writeNotices('dist/NOTICES.md', Object.keys(metafile?.inputs ?? {})));
  },
};
