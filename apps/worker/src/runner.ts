// All that does the work on a board. It is built as a file of its own, so the commands and the daemon need not load it.
export { runnerLinks } from './runner/doctor.ts';
export { init } from './runner/init/init.ts';
export { run } from './runner/run.ts';
export { showLogs } from './runner/show-logs.ts';
