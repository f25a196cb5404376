import { useSuspenseQuery } from '@tanstack/react-query';
import { Plus, SquareKanban } from 'lucide-react';
import { trpc } from '../api/trpc.ts';
import { t } from '../i18n/t.ts';
import { VisibleText } from '../text/visible-text.tsx';
import { Tile } from '../ui/avatar.tsx';
import { Badge } from '../ui/badge.tsx';
import { ButtonLink } from '../ui/button.tsx';
import { Page, PageBody } from '../ui/page.tsx';
import { RowLink, RowList, RowText } from '../ui/row-list.tsx';
import { NoBoards } from './no-boards.tsx';
import { roles } from './roles.ts';

export function BoardsPage() {
  const { items } = useSuspenseQuery(trpc.board.list.queryOptions()).data;

  const newBoard = (
    <ButtonLink to="/boards/new" variant="primary" size="sm" icon={Plus}>
      {t('New board')}
    </ButtonLink>
  );

  return (
    <Page title={t('Boards')} actions={items.length > 0 && newBoard}>
      <PageBody>
        {items.length === 0 ? (
          <NoBoards />
        ) : (
          <RowList label={t('Boards')}>
            {items.map(({ id, name, status, role, repoName }) => (
              <RowLink key={id} to="/boards/$boardId" params={{ boardId: id }}>
                <Tile icon={SquareKanban} />
                <RowText title={<VisibleText>{name}</VisibleText>}>
                  {status === 'paused' && <Badge tone="warning">{t('Paused')}</Badge>}
                  <span className="truncate sm:max-w-64">{repoName ?? t('No repository')}</span>
                  <span className="ml-auto text-right sm:w-24">{roles[role].label}</span>
                </RowText>
              </RowLink>
            ))}
          </RowList>
        )}
      </PageBody>
    </Page>
  );
}
