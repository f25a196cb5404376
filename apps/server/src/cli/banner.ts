import { version } from './version.ts';

export function banner(
  { dataDir, databaseUrl, publicUrl }: { dataDir: string; databaseUrl?: string; publicUrl?: string },
  { url, setupUrl }: { url: string; setupUrl: string | null },
): string {
  return [
    '',
    `Holdpoint ${version} is running at ${url}`,
    ...(publicUrl && publicUrl !== url ? [`  Public address  ${publicUrl}`] : []),
    `  Data folder     ${dataDir}`,
    `  Database        ${databaseUrl ? 'at DATABASE_URL' : 'a private PostgreSQL in the data folder'}`,
    ...(setupUrl ? ['', 'Create the administrator with this link, which works once:', `  ${setupUrl}`] : []),
    '',
  ].join('\n');
}
