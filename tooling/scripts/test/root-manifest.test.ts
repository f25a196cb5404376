import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { root } from '../workspace.js';

const manifest = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
const workspace = readFileSync(join(root, 'pnpm-workspace.yaml'), 'utf8').replaceAll('"', '');

// npm reads the root manifest for `npm install` and for a Git URL, and stops at `catalog:` or `workspace:`.
test("the root's tools are spelled out for npm, at the catalog's versions", () => {
  const pins = Object.entries(manifest.devDependencies).map(([name, version]) => `  ${name}: ${version}`);
  expect(pins.filter((pin) => !workspace.split('\n').includes(pin))).toEqual([]);
});
