import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Vault } from '@holdpoint/api';
import { PASSWORD, signIn } from '@holdpoint/test-kit';
import { unsubscribeToken } from '../../../../../packages/api/src/notification/unsubscribe-token.ts';
import type { Errand } from '../site.ts';

const tokenOf = ({ url }: { url: string }) => ({ token: new URL(url).hash.slice(1) });

export const setUpAccount: Errand = async ({ api, product: { data, owner } }, round) => {
  await api.account.acceptTerms.mutate({});
  await api.preferences.update.mutate({ theme: round % 2 ? 'dark' : 'light' });
  await api.profile.update.mutate({ headline: `Day ${round}`, collaboration: 'open', skills: ['C'], description: '' });
  const { id: apiKeyId } = await api.apiKey.create.mutate({ name: 'Laptop' });
  await api.apiKey.revoke.mutate({ apiKeyId });
  await api.notification.setMailChoice.mutate({ kinds: ['plan'] });
  const vault = new Vault((await readFile(join(data, 'secret'), 'utf8')).trim());
  await api.notification.unsubscribe.mutate({ token: unsubscribeToken(vault, owner.id) });
};

export const managePeople: Errand = async ({ api, untimed, boardId, product }, round) => {
  const email = `colleague${round}@example.com`;
  const invitation = await api.invitation.create.mutate({ email });
  await api.invitation.inspect.mutate(tokenOf(invitation));
  await api.invitation.revoke.mutate({ invitationId: invitation.id });

  // With no password, since hashing one would take longer than the rest of the round.
  const [person] = await untimed(
    () => product.sql`
      insert into person (username, email, email_verified, is_admin) values (${`colleague${round}`}, ${email}, true, false)
      returning id`,
  );
  const personId = person?.id;
  await api.board.addMember.mutate({ boardId, email, role: 'member' });
  await api.board.setRole.mutate({ boardId, personId, role: 'approver' });
  await api.board.removeMember.mutate({ boardId, personId });
  await api.flux.grant.mutate({ personId, credits: 100 });
  await api.person.setAdmin.mutate({ personId, isAdmin: true });
  await api.person.remove.mutate({ personId });
};

export const joinAndLeave: Errand = async ({ api, client, untimed, product: { url, sql, owner } }, round) => {
  const [username, email] = [`guest${round}`, `guest${round}@example.com`];
  const invite = async () => tokenOf(await untimed(() => owner.api.invitation.create.mutate({ email })));
  await api.invitation.accept.mutate({ username, password: PASSWORD, ...(await invite()) });
  const guest = await untimed(() => signIn(url, email));
  const { account } = client(undefined, guest.cookie);
  await account.acceptTerms.mutate({});
  await untimed(() => sql`update person set email_verified = false where id = ${guest.id}`);
  await account.confirmAddress.mutate(await invite());
  await account.delete.mutate({ password: PASSWORD });
};

export const exportRecords: Errand = async ({ download, boardId }) => {
  await download("a board's audit.csv", `/downloads/boards/${boardId}/audit.csv`);
  await download('/downloads/my-data.json');
};
