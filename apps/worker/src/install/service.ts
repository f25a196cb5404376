import { mkdir, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { replaceFile } from '../durable-files.ts';
import { GROUP, type Layout, SERVICE } from '../layout.ts';
import { isSystemdRunning, runProgram, tryProgram } from './programs.ts';

/** Root only so that it alone can read its secret: it has no capability, and writes nothing but its own two folders. */
const unitFor = ({ launcher, home }: Layout) => `[Unit]
Description=Holdpoint machine: credential broker and updater
Wants=network-online.target
After=network-online.target

[Service]
ExecStart=${launcher} daemon
Restart=always
RestartSec=2
Group=${GROUP}
RuntimeDirectory=vooo-mai
ReadWritePaths=${home}

CapabilityBoundingSet=
NoNewPrivileges=yes
ProtectSystem=strict
ProtectHome=yes
PrivateTmp=yes
PrivateDevices=yes
ProtectClock=yes
ProtectControlGroups=yes
ProtectHostname=yes
ProtectKernelLogs=yes
ProtectKernelModules=yes
ProtectKernelTunables=yes
ProtectProc=invisible
RestrictAddressFamilies=AF_UNIX AF_INET AF_INET6 AF_NETLINK
RestrictNamespaces=yes
RestrictRealtime=yes
RestrictSUIDSGID=yes
LockPersonality=yes
SystemCallArchitectures=native
SystemCallFilter=@system-service @pkey
SystemCallErrorNumber=EPERM
LimitCORE=0
# MemoryDenyWriteExecute would stop Node, which compiles as it runs.

[Install]
WantedBy=multi-user.target
`;

/** A service that is running is restarted only if it must be: that would cut its callers off. */
export async function installService(layout: Layout, mustRestart: boolean): Promise<void> {
  await mkdir(dirname(layout.unit), { recursive: true });
  await replaceFile(layout.unit, unitFor(layout), 0o644);
  if (!isSystemdRunning()) return;
  runProgram('systemctl', 'daemon-reload');
  runProgram('systemctl', 'enable', SERVICE);
  runProgram('systemctl', mustRestart ? 'restart' : 'start', SERVICE);
}

export async function removeService({ unit }: Layout): Promise<void> {
  if (isSystemdRunning()) tryProgram('systemctl', 'disable', '--now', SERVICE);
  await rm(unit, { force: true });
  if (isSystemdRunning()) runProgram('systemctl', 'daemon-reload');
}
