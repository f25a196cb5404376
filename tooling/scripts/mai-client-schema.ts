import { openApiDocument } from '@holdpoint/mai-api/openapi';
import openapiTS, { astToString } from 'openapi-typescript';

export const SCHEMA_FILE = new URL('../../packages/mai-client/src/schema.ts', import.meta.url);

/** What that file must hold, given today's router. */
export async function maiClientSchema(): Promise<string> {
  const types = astToString(await openapiTS(JSON.stringify(openApiDocument())));
  return `// Generated from the OpenAPI document by \`pnpm generate\`. Do not edit.\n\n${types}`;
}
