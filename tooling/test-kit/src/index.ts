export { createBoard, type TestBoard } from './board.ts';
export { atOnce, tally } from './concurrency.ts';
export { createDatabase, type TestDatabase } from './database.ts';
export { startInstance, startServer, type TestInstance } from './instance.ts';
export { codeOf, PASSWORD, requestSignIn, signIn, type TestPerson } from './person.ts';
export { createRepository } from './repository.ts';
export { accepted, BUILT, DEPLOYED, outcome, PLAN, registerWorker, TestWorker } from './worker.ts';
