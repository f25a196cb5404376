import greaterThan from 'semver/functions/gt.js';
import valid from 'semver/functions/valid.js';

/** A semantic version in its plain spelling, and so safe as a folder's name. */
export function isVersion(text: string): boolean {
  return valid(text) === text;
}

export function isNewer(version: string, than: string): boolean {
  return isVersion(version) && greaterThan(version, than);
}
