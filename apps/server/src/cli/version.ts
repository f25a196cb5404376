/** Put here by the build, from the root package.json. */
declare const HOLDPOINT_VERSION: string;

export const version = HOLDPOINT_VERSION;
