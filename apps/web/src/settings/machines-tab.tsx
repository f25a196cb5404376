import { useSuspenseQuery } from '@tanstack/react-query';
import { trpc } from '../api/trpc.ts';
import { useCurrentBoard } from '../boards/board.ts';
import { rich, t } from '../i18n/t.ts';
import { CopyField } from '../ui/copy-field.tsx';
import { ExternalLink } from '../ui/external-link.tsx';
import { Card, CardList, Section } from '../ui/section.tsx';
import { MachineRow } from './machine-row.tsx';

/** A machine that goes quiet changes nothing on the server, so no live update would tell of it. */
const RECHECK_MS = 15_000;

export function MachinesTab() {
  const board = useCurrentBoard();
  const { items } = useSuspenseQuery(
    trpc.worker.list.queryOptions({ boardId: board.id }, { refetchInterval: RECHECK_MS }),
  ).data;
  const fetchScript = `curl -fsSL ${location.origin}/release/mai-setup.sh`;

  return (
    <>
      <Section
        title={t('Machines')}
        description={t('Your own computers, which answer, develop and deploy for this board.')}
      >
        <CardList empty={t('No machines yet. One that registers shows up here at once, for an owner to approve.')}>
          {items.map((worker) => (
            <MachineRow key={worker.id} board={board} worker={worker} />
          ))}
        </CardList>
      </Section>
      <Section
        title={t('Connect a machine')}
        description={t('Run one line on it. It prints a code, with which an owner approves it here.')}
      >
        <Card>
          <div className="mb-3 grid gap-4">
            <CopyField
              label={t('For the whole machine (Linux)')}
              rows={2}
              value={`${fetchScript} | sudo bash -s -- --board ${board.id}`}
            />
            <CopyField
              label={t('For one user, without root (Linux or macOS)')}
              rows={2}
              value={`${fetchScript} | bash -s -- --board ${board.id} --prefix ~/.mai`}
            />
            <div className="grid gap-4 sm:grid-cols-[2fr_1fr]">
              <CopyField label={t('Server address')} value={location.origin} />
              <CopyField label={t('Board ID')} value={String(board.id)} />
            </div>
          </div>
          {!window.isSecureContext && (
            <p className="mb-3 text-danger">
              {t(
                'Machines refuse to send their secret over plain HTTP. Serve Holdpoint over HTTPS before you connect one.',
              )}
            </p>
          )}
          <ExternalLink href="/mai/openapi.json">{t('The worker API, for a worker of your own')}</ExternalLink>
        </Card>
      </Section>
      <Section
        title={t('Put it to work')}
        description={t(
          'A connected machine only relays. Its runner takes the tasks, with a coding agent that you have installed there.',
        )}
      >
        <Card>
          <div className="grid gap-4">
            <CopyField label={t('Once, in a checkout: find the agent and the checks')} value="mai_node init" />
            <CopyField label={t('Then, for as long as it should work')} value="mai_node run" />
            <p className="text-muted">
              {rich('If topics get no answer, {command} says which link is broken.', {
                command: <code className="font-mono">mai_node doctor</code>,
              })}
            </p>
          </div>
        </Card>
      </Section>
    </>
  );
}
