export { backUp } from './back-up.ts';
export type { Header } from './header.ts';
export { type Backup, openBackup } from './open-backup.ts';
export { type Restored, restoreBackup } from './restore-backup.ts';
