import { readFileSync } from 'node:fs';
import { relative } from 'node:path';
import ts from 'typescript';
import { findViolations } from './find-violations.ts';
import { root } from './workspace.js';

const extensions = ['.ts', '.tsx', '.mts', '.cts', '.js', '.jsx', '.mjs', '.cjs'];
const files = ts.sys.readDirectory(root, extensions, [], ['apps/*/src/**/*', 'packages/*/src/**/*']);
const violations = files.flatMap((file) => findViolations(relative(root, file), readFileSync(file, 'utf8')));

if (violations.length > 0) {
  console.error(`${violations.join('\n')}\n\nMove the code, or change the table in tooling/scripts/boundaries.ts.`);
  process.exit(1);
}
console.log(`Checked the imports of ${files.length} files.`);
