import { execa } from 'execa';

/** Whatever was left in it: `rm` follows no link, and some tools make their folders read-only. */
export async function removeFolder(folder: string): Promise<void> {
  const script = 'rm -rf -- "$1" || { chmod -R u+rwx "$1"; rm -rf -- "$1"; }';
  await execa('/bin/sh', ['-c', script, 'sh', folder], { cwd: '/', stdio: 'ignore', reject: false });
}
