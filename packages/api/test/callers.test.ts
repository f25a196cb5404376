import { expect, test } from 'vitest';
import { ACTIONS, appRouter, causeOf, createCaller, keyOf, SCOPES } from '../src/index.ts';

const account = {
  id: 1,
  username: 'olga',
  email: 'olga@example.com',
  emailConfirmed: true,
  isAdmin: false,
  acceptedTerms: 'now',
};
const CALLERS = {
  anonymous: { kind: 'anonymous' },
  apiKey: { kind: 'apiKey', account: { ...account, isAdmin: true } },
  session: { kind: 'session', account },
  admin: { kind: 'session', account: { ...account, isAdmin: true } },
  agent: { kind: 'agent', agent: { id: 1, ownerId: 1, name: 'Helper', scopes: SCOPES }, via: 'api' },
  worker: { kind: 'worker', id: 'w_1', boardId: 1 },
};

/** Whom each procedure admits. One that is not listed needs a session, so opening it to anyone else must be written here. */
const SESSION = ['session', 'admin'];
const ADMITS = [
  [
    Object.keys(CALLERS),
    'instance.get account.signUp account.requestReset invitation.inspect invitation.accept worker.register agent.preparePairing worker.getNodeRelease worker.getNodeArchive welcome.inspectMachine welcome.enterAsGuest notification.unsubscribe',
  ],
  [['worker'], 'task.claim task.renewLease task.release task.post topic.readThread worker.reportStatus'],
  [['agent'], ACTIONS.map((action) => `action.${keyOf(action)}`).join(' ')],
  [
    ['admin'],
    'invitation.create invitation.list invitation.revoke person.list person.remove person.setAdmin flux.grant flux.listBalances welcome.registerMachine',
  ],
  [
    ['apiKey', ...SESSION],
    `account.get inbox.list live.changes board.list board.get board.listMembers worker.list
     topic.list topic.get topic.listPosts topic.getPost topic.getEvidence topic.create topic.post
     topic.count topic.listByStage topic.search board.listDeploys board.listCostsByMonth board.listCostsByTopic
     agent.list agent.listEvents request.list request.get relay.preparePackage
     project.list project.get project.getRevision project.listRevisions build.list build.get build.getFile`,
  ],
];
const listed = new Map(ADMITS.flatMap(([kinds, paths]) => paths.split(/\s+/).map((path) => [path, kinds])));
const procedures = Object.entries(appRouter._def.procedures).map(([path, { _def }]) => [path, _def.type]);

/** The code with which a call is turned away at the door. With no input and no store, one that is let in fails otherwise. */
async function turnedAway(path, context) {
  const caller = createCaller({ settings: { terms: { version: 'now' } }, isCrossSite: false, ...context });
  const call = path.split('.').reduce((node, name) => node[name], caller);
  const { code } = await call().then(() => ({}), causeOf);
  return ['not_signed_in', 'forbidden', 'unauthorized_or_pending', 'unauthorized', 'terms_not_accepted'].includes(code)
    ? code
    : null;
}

test('the list names only procedures that exist', () => {
  expect(procedures.map(([path]) => path)).toEqual(expect.arrayContaining([...listed.keys()]));
});

test.each(procedures)('%s admits only the callers that it should', async (path) => {
  const admitted = [];
  for (const [kind, caller] of Object.entries(CALLERS)) if (!(await turnedAway(path, { caller }))) admitted.push(kind);
  expect(admitted).toEqual(listed.get(path) ?? SESSION);
});

const byPeople = procedures.filter(
  ([path, type]) => type === 'mutation' && !listed.get(path)?.some((kind) => /worker|agent/.test(kind)),
);

test.each(byPeople)("%s refuses another site's request, and a person who has not accepted the terms", async (path) => {
  expect(await turnedAway(path, { caller: CALLERS.admin, isCrossSite: true })).toBe('forbidden');
  const caller = { kind: 'session', account: { ...CALLERS.admin.account, acceptedTerms: 'earlier' } };
  expect(await turnedAway(path, { caller })).toBe(path === 'account.acceptTerms' ? null : 'terms_not_accepted');
});
