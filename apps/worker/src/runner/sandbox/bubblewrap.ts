import { readdirSync, realpathSync, statSync } from 'node:fs';
import { join, relative } from 'node:path';
import { isInside } from '../config/fields.ts';
import type { Confine } from './confinement.ts';

// A read-only bind of / would leave every socket connectable, and /etc holds credentials. So only these are there.
const SYSTEM = ['/usr', '/bin', '/sbin', '/lib', '/lib32', '/lib64', '/nix/store', '/sys/devices/system/cpu'];
const IN_ETC = [
  ...['passwd', 'group', 'nsswitch.conf', 'os-release', 'debian_version', 'localtime', 'timezone', 'alternatives'],
  ...['hosts', 'host.conf', 'resolv.conf', 'gai.conf', 'services', 'protocols', 'mime.types', 'fonts', 'terminfo'],
  ...['ssl/certs', 'ssl/cert.pem', 'ssl/openssl.cnf', 'ca-certificates', 'crypto-policies'],
  ...['pki/ca-trust', 'pki/tls/certs', 'pki/tls/cert.pem', 'pki/tls/openssl.cnf'],
  ...['maven/m2.conf', 'maven/logging'],
];
const VERSIONED_IN_ETC = /^(ld\.so\.|ld-musl|java|python|perl|php|chromium)/;

const ISOLATION = [
  ...['--unshare-user', '--unshare-pid', '--unshare-ipc', '--cap-drop', 'ALL'],
  // No keystrokes into the runner's terminal, and no life after the runner's.
  ...['--new-session', '--die-with-parent'],
];

export const bubblewrap: Confine = ({ cwd, tmp, readable, writable, hidden }) => {
  const etc = [...IN_ETC, ...readdirSync('/etc').filter((name) => VERSIONED_IN_ETC.test(name))];
  const system = [...SYSTEM, ...etc.map((name) => join('/etc', name))];
  const shown = [...system.filter((path) => statSync(path, { throwIfNoEntry: false })), ...readable, ...writable];

  // A secret may lie in a visible folder under another name, by way of a link.
  const masks = shown.flatMap((path) => {
    const real = realpathSync(path);
    const within = hidden.filter((secret) => secret !== real && isInside(real, secret));
    return within.map((secret) => join(path, relative(real, secret)));
  });
  const mounts = new Map<string, 'read' | 'write' | 'hide'>([
    ...shown.map((path) => [path, 'read'] as const),
    ...writable.map((path) => [path, 'write'] as const),
    ...masks.map((path) => [path, 'hide'] as const),
  ]);

  const outerFirst = [...mounts].sort(([a], [b]) => a.length - b.length);
  const words = outerFirst.flatMap(([path, access], index) => {
    // Binding again what is already there would fail where the path holds a link.
    const outer = outerFirst.slice(0, index).findLast(([other]) => isInside(other, path));
    if (outer?.[1] === access) return [];
    if (access !== 'hide') return [access === 'write' ? '--bind' : '--ro-bind', path, path];
    return statSync(path).isDirectory() ? ['--tmpfs', path] : ['--ro-bind', '/dev/null', path];
  });
  return [
    'bwrap',
    ...ISOLATION,
    '--proc',
    '/proc',
    '--dev',
    '/dev',
    '--bind',
    tmp,
    '/tmp',
    ...words,
    '--chdir',
    cwd,
    '--',
  ];
};
