import { startInstance } from '@holdpoint/test-kit';
import { startMailServer } from '../agents/mail-server.ts';
import { chooseAddress } from '../free-port.ts';
import { startGitHubLogin } from './github-login.ts';
import { startOidcServer } from './oidc-server.ts';

/** An instance with a mail server and both providers. */
export async function startTeamInstance(options) {
  const address = await chooseAddress();
  const [smtp, oidc, github] = await Promise.all([
    startMailServer(),
    startOidcServer(address.publicUrl),
    startGitHubLogin(),
  ]);
  const instance = await startInstance({
    ...address,
    mail: { smtpUrl: smtp.smtpUrl, from: 'holdpoint@example.com' },
    providers: { oidc: oidc.settings, github: github.settings },
    ...options,
  });
  return {
    instance,
    smtp,
    oidc,
    github,
    linksMailedTo: (person) => smtp.mailsTo(person).map(({ message }) => /http:\S+#\w+/.exec(message)[0]),
    close: () => Promise.all([instance[Symbol.asyncDispose](), smtp.close(), oidc.close(), github.close()]),
  };
}
