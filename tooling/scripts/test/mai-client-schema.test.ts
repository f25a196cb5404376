import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { maiClientSchema, SCHEMA_FILE } from '../mai-client-schema.ts';

test('the generated client matches the OpenAPI document; `pnpm generate` updates it', async () => {
  expect(await readFile(SCHEMA_FILE, 'utf8')).toBe(await maiClientSchema());
});
