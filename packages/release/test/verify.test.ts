import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  BadRelease,
  isNewer,
  isVersion,
  newReleaseKey,
  signRelease,
  verifyArchive,
  verifyManifest,
} from '../src/index.ts';

const ARCHIVE = Buffer.from('what the machine will run');
const MACHINE = { version: '1.2.3', os: 'linux', arch: 'x64' };
const { manifests, publicKey } = signRelease(ARCHIVE, '1.2.3', newReleaseKey());
const signed = manifests['linux-x64'];

test('a release has a manifest for each system and architecture, good for that one alone', () => {
  expect(Object.keys(manifests).sort()).toEqual(['darwin-arm64', 'darwin-x64', 'linux-arm64', 'linux-x64']);
  for (const [platform, each] of Object.entries(manifests)) {
    const [os, arch] = platform.split('-');
    expect(verifyManifest(each, publicKey, { ...MACHINE, os, arch })).toMatchObject({ os, arch, size: ARCHIVE.length });
    if (each !== signed) expect(() => verifyManifest(each, publicKey, MACHINE)).toThrow(BadRelease);
  }
});

test('no bit of the manifest, the signature or the archive can change', () => {
  const manifest = verifyManifest(signed, publicKey, MACHINE);
  verifyArchive(ARCHIVE, manifest);
  const property = fc.property(fc.nat(), fc.nat(7), (place, bit) => {
    const flip = (bytes) => bytes.map((byte, at) => (at === place % bytes.length ? byte ^ (1 << bit) : byte));
    const changes = [
      { manifest: flip(Buffer.from(signed.manifest)).toString() },
      { signature: flip(Buffer.from(signed.signature, 'base64')).toString('base64') },
    ];
    for (const change of changes) {
      expect(() => verifyManifest({ ...signed, ...change }, publicKey, MACHINE)).toThrow(BadRelease);
    }
    expect(() => verifyArchive(flip(ARCHIVE), manifest)).toThrow(BadRelease);
  });
  fc.assert(property, { seed: 4680, numRuns: 300 });
});

test('a version has one spelling, and is safe as the name of a folder', () => {
  expect(['1.2.3', '1.2.3-rc.1'].every(isVersion)).toBe(true);
  expect(['v1.2.3', ' 1.2.3', '1.2', '1.2.3+build', '1.2.3-../x', '../1.2.3', ''].filter(isVersion)).toEqual([]);
});

test('only a higher version is newer', () => {
  const offered = ['1.10.0', '1.9.1-rc.1', '1.9.0', '1.9.0-rc.1', '1.8.9', 'latest'];
  expect(offered.filter((version) => isNewer(version, '1.9.0'))).toEqual(['1.10.0', '1.9.1-rc.1']);
});
