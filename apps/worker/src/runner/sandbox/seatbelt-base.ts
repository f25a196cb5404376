/** The rules of every Seatbelt profile: what ordinary command-line programs need of macOS, and no more. */
export const SEATBELT_BASE = `(version 1)
(deny default)

(allow process-fork process-exec)
(allow signal (target same-sandbox))
(allow process-info* (target same-sandbox))
(allow ipc-posix-sem ipc-posix-shm)
(allow iokit-open (iokit-registry-entry-class "RootDomainUserClient"))

; By name, since kern.procargs2 would tell the environment of the user's other processes.
(allow sysctl-read
  (sysctl-name-prefix "hw.") (sysctl-name-prefix "machdep.cpu.") (sysctl-name-prefix "sysctl.proc_")
  (sysctl-name-prefix "kern.os") (sysctl-name-prefix "kern.max") (sysctl-name-prefix "kern.tcsm_")
  (sysctl-name-prefix "kern.proc.pid.") (sysctl-name-prefix "kern.proc.pgrp.") (sysctl-name-prefix "net.routetable.")
  (sysctl-name "kern.argmax") (sysctl-name "kern.boottime") (sysctl-name "kern.hostname") (sysctl-name "kern.ngroups")
  (sysctl-name "kern.secure_kernel") (sysctl-name "kern.usrstack64") (sysctl-name "kern.version")
  (sysctl-name "vm.loadavg"))
; Java and V8 ask about the processor in a way that counts as writing.
(allow sysctl-write (sysctl-name "kern.grade_cputype") (sysctl-name "kern.tcsm_enable"))

; User names, logging, network settings and certificate checks. The keychain, the clipboard, preferences,
; Apple events and Launch Services are left out: each holds secrets or can start a program outside the sandbox.
(allow mach-lookup
  (global-name "com.apple.system.opendirectoryd.libinfo") (global-name "com.apple.system.opendirectoryd.membership")
  (global-name "com.apple.bsd.dirhelper") (global-name "com.apple.system.notification_center")
  (global-name "com.apple.logd") (global-name "com.apple.system.logger")
  (global-name "com.apple.PowerManagement.control") (global-name "com.apple.networkd")
  (global-name "com.apple.SystemConfiguration.configd") (global-name "com.apple.SystemConfiguration.DNSConfiguration")
  (global-name "com.apple.trustd.agent") (global-name "com.apple.ocspd"))

; A bare network-outbound would also open every Unix socket, the broker's among them.
(allow network-bind network-inbound (local ip "*:*"))
(allow network-outbound (remote ip "*:*"))
(allow network-outbound (literal "/private/var/run/mDNSResponder") (control-name "com.apple.netsrc"))
(allow system-socket
  (socket-domain AF_UNIX) (socket-domain AF_ROUTE) (require-all (socket-domain AF_SYSTEM) (socket-protocol 2)))

; Enough to follow a path to what is visible, but not to list a folder on the way.
(allow file-read-metadata (vnode-type DIRECTORY) (vnode-type SYMLINK) (literal "/private/var/run/mDNSResponder"))

; Not all of /System, where the users' volume is mounted, nor of /Library, which has the system's keychain.
(allow file-read*
  (literal "/") (subpath "/bin") (subpath "/sbin") (subpath "/usr") (subpath "/opt/homebrew") (subpath "/opt/local")
  (subpath "/System/Library") (subpath "/System/Cryptexes") (subpath "/System/Volumes/Preboot/Cryptexes")
  (subpath "/Library/Apple") (subpath "/Library/Developer") (subpath "/Library/Frameworks") (subpath "/Library/Java")
  (subpath "/Applications/Xcode.app") (literal "/Library/Preferences/com.apple.dt.Xcode.plist")
  (subpath "/private/etc") (subpath "/private/var/select") (literal "/private/var/run/resolv.conf")
  (subpath "/private/var/db/timezone") (subpath "/private/var/db/dyld")
  (literal "/dev/random") (literal "/dev/urandom") (literal "/dev/autofs_nowait"))
; Package managers keep their databases' files here.
(deny file-read* (subpath "/usr/local/var") (subpath "/opt/homebrew/var") (subpath "/opt/local/var"))

(allow file-read* file-write-data file-ioctl
  (literal "/dev/null") (literal "/dev/zero") (literal "/dev/dtracehelper") (subpath "/dev/fd"))

; Terminals that it opens itself, not those that the user types in.
(allow pseudo-tty)
(allow file-read* file-write* file-ioctl
  (literal "/dev/ptmx") (require-all (regex #"^/dev/ttys[0-9]+$") (extension "com.apple.sandbox.pty")))
`;
