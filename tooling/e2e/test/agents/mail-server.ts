import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { SMTPServer } from 'smtp-server';

const PASSWORD = 'p@ss/word';

/** A real SMTP server on loopback. It wants a password, and knows no mailbox named "gone". */
export async function startMailServer() {
  const mails = [];
  const server = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    allowInsecureAuth: true,
    disableReverseLookup: true,
    onAuth: ({ username, password }, _session, done) =>
      password === PASSWORD ? done(null, { user: username }) : done(new Error('Wrong password.')),
    onRcptTo: ({ address }, _session, done) => done(address.startsWith('gone@') ? new Error('No such mailbox.') : null),
    async onData(stream, { envelope }, done) {
      const raw = await text(stream);
      const message = raw.replaceAll('=\r\n', '');
      mails.push({ from: envelope.mailFrom.address, to: envelope.rcptTo.map(({ address }) => address), message, raw });
      done();
    },
  });
  const listener = server.listen(0, '127.0.0.1');
  await once(listener, 'listening');
  return {
    smtpUrl: `smtp://holdpoint:${encodeURIComponent(PASSWORD)}@127.0.0.1:${listener.address().port}`,
    password: PASSWORD,
    mailsTo: ({ email }) => mails.filter(({ to }) => to.includes(email)),
    close: () => new Promise((resolve) => server.close(resolve)),
  };
}
