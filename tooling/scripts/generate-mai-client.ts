import { writeFile } from 'node:fs/promises';
import { maiClientSchema, SCHEMA_FILE } from './mai-client-schema.ts';

await writeFile(SCHEMA_FILE, await maiClientSchema());
