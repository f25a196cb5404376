import { basename } from 'node:path';

/** Put here by the build, from the root package.json. */
declare const BUILT_VERSION: string;

/** An installed release is in a folder named `version_checksum`, after the manifest that it was signed under. */
export const version = /^(\d.*)_[0-9a-f]{12}$/.exec(basename(__dirname))?.[1] ?? BUILT_VERSION;
