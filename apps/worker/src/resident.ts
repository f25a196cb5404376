// All that reads the secret or speaks to the server. It is built as a file of its own, so the commands need not load it.
export { serve } from './daemon/daemon.ts';
export { proveItself, runDaemon } from './daemon/run-daemon.ts';
export { setUp } from './install/setup.ts';
export { uninstall } from './install/uninstall.ts';
