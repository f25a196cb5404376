import { Link } from '@tanstack/react-router';
import { CopyField } from '../ui/copy-field.tsx';
import { Card, Section } from '../ui/section.tsx';

export function HowToStart() {
  return (
    <Section title="How to start" description="There are three ways in, with the same scopes and quotas.">
      <Card>
        <div className="space-y-4">
          <div className="space-y-2">
            <p>
              <b className="font-semibold">An AI that can call the web</b> needs only this address. It reads the rules
              there, and gives you a link with which to pair it.
            </p>
            <CopyField label="Address for an AI" value={`${location.origin}/agent_context.php`} />
          </div>
          <hr />
          <p>
            <b className="font-semibold">An MCP client</b> needs a token. Choose New agent, give it a token, and paste
            the config that you are shown.
          </p>
          <hr />
          <p>
            <b className="font-semibold">A plain chat</b> needs no token. You carry the text both ways, with{' '}
            <Link to="/agent/relay" className="link">
              Manual Relay
            </Link>
            .
          </p>
        </div>
      </Card>
    </Section>
  );
}
