import { useMutation } from '@tanstack/react-query';
import { useNavigate } from '@tanstack/react-router';
import { Archive, CircleStop, type LucideIcon, Redo2, Undo2 } from 'lucide-react';
import { trpc } from '../api/trpc.ts';
import { t } from '../i18n/t.ts';
import { Button } from '../ui/button.tsx';
import { shortSha } from '../ui/commit.tsx';
import { ActionDialog } from '../ui/dialog.tsx';
import { allows, type Topic } from './topic.ts';

export function TopicActions({ topic }: { topic: Topic }) {
  return (
    <>
      {allows(topic, 'stop') && <Stop topic={topic} />}
      {allows(topic, 'rollBack') && topic.rollbackTarget && <RollBack target={topic.rollbackTarget} />}
      {allows(topic, 'close') && <Close topic={topic} />}
    </>
  );
}

function trigger(label: string, icon: LucideIcon) {
  return (
    <Button size="sm" icon={icon}>
      <span className="max-sm:sr-only">{label}</span>
    </Button>
  );
}

function whatStops({ status }: Topic): string {
  return status === 'deploying'
    ? t('The deploy has started and may go on running on its machine. It keeps the deploy slot until someone frees it.')
    : t('All that is queued or running on this topic is cancelled. Approved work has to be approved again.');
}

function Stop({ topic }: { topic: Topic }) {
  const stop = useMutation(trpc.topic.stop.mutationOptions());
  return (
    <ActionDialog
      trigger={trigger(t('Stop'), CircleStop)}
      title={t('Stop the work on this topic?')}
      description={whatStops(topic)}
      confirm={t('Stop the work')}
      variant="danger"
      action={stop}
      onConfirm={(then) => stop.mutate({ topicId: topic.id }, then)}
    />
  );
}

function Close({ topic }: { topic: Topic }) {
  const close = useMutation(trpc.topic.close.mutationOptions());
  return (
    <ActionDialog
      trigger={trigger(t('Close'), Archive)}
      title={t('Close this topic?')}
      description={
        allows(topic, 'stop') ? whatStops(topic) : t('It leaves the inbox, and can be reopened at any time.')
      }
      confirm={t('Close topic')}
      action={close}
      onConfirm={(then) => close.mutate({ topicId: topic.id }, then)}
    />
  );
}

function RollBack({ target }: { target: NonNullable<Topic['rollbackTarget']> }) {
  const { releaseId, topicId, commitSha, wasReverted } = target;
  const commit = shortSha(commitSha);
  const origin = wasReverted
    ? t('That is the release of topic #{topicId}, which was reverted.', { topicId })
    : t('That is the release of topic #{topicId}.', { topicId });
  const navigate = useNavigate();
  const prepare = useMutation(
    trpc.board.prepareRollback.mutationOptions({
      onSuccess: (params) => navigate({ to: '/topics/$topicId', params }),
    }),
  );
  return (
    <ActionDialog
      trigger={wasReverted ? trigger(t('Restore'), Redo2) : trigger(t('Roll back'), Undo2)}
      title={wasReverted ? t('Restore {commit}?', { commit }) : t('Roll back to {commit}?', { commit })}
      description={`${origin} ${t('This opens a topic that shows what else would change. Nothing is deployed until you approve it there.')}`}
      confirm={wasReverted ? t('Prepare to restore') : t('Prepare rollback')}
      action={prepare}
      onConfirm={(then) => prepare.mutate({ releaseId }, then)}
    />
  );
}
