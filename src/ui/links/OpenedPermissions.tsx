import { useEffect, useState } from 'react';
import { idOf } from '../../storage/link/fragment.ts';
import { copyName } from '../../storage/link/names.ts';
import type { PermissionsLink } from '../../storage/link/schema.ts';
import { PERMISSIONS_KEY, type PermissionsPageState } from '../../storage/permissions-page.ts';
import { Button } from '../controls/Button.tsx';
import { useObserved } from '../observable.ts';
import { EXAMPLE, openPageStore, permissionsPage, type PageWork } from '../permissions/store.ts';
import { openDrafts } from '../saving/drafts.ts';
import { LinkNotice, LinkProblem } from './LinkNotice.tsx';
import { closeLink, useLink, WRONG_PAGE } from './open-link.ts';

interface Props {
  fragment: string;
  /** Is given the link's copy to show, and nothing once the link is closed. */
  onShow(copy?: PageWork): void;
}

const close = () => closeLink('main');

/** Names every field, so that a state with no mode takes away the mode of the one it replaces. */
const fieldsOf = ({ texts, root, mode, expectations }: PermissionsPageState) => ({
  texts,
  root,
  mode,
  expectations,
});

const stateOf = (link: PermissionsLink) => fieldsOf({ ...link, root: link.root || EXAMPLE.root });

function openCopy(link: PermissionsLink): PageWork {
  const id = idOf(link);
  return {
    store: openPageStore(copyName(PERMISSIONS_KEY, id), stateOf(link)),
    drafts: openDrafts(copyName('permissions', id), undefined, { call: link.call }),
  };
}

export default function OpenedPermissions({ fragment, onShow }: Props) {
  const { link, problem = link && WRONG_PAGE } = useLink(fragment);
  if (link?.kind === 'permissions') return <Copy link={link} onShow={onShow} />;
  return problem && <LinkProblem problem={problem} onClose={close} />;
}

function Copy({ link, onShow }: { link: PermissionsLink } & Pick<Props, 'onShow'>) {
  const [copy] = useState(() => openCopy(link));
  const shown = fieldsOf(useObserved(copy.store).value);
  const isChanged = JSON.stringify(shown) !== JSON.stringify(stateOf(link));
  useEffect(() => {
    onShow(copy);
    return () => onShow(undefined);
  }, [copy, onShow]);

  function adopt() {
    permissionsPage.replace(shown, 'link');
    close();
  }

  const text = isChanged
    ? 'You have changed this copy since you opened it. Your own settings and list are untouched.'
    : 'These settings and calls are a copy to try out. Your own are untouched.';
  return (
    <LinkNotice link={link} text={text}>
      <Button onClick={close}>Back to my own</Button>
      <Button onClick={adopt}>Replace mine with these</Button>
      {isChanged && (
        <Button onClick={() => copy.store.replace(stateOf(link), 'reset')}>
          Reset to the link
        </Button>
      )}
    </LinkNotice>
  );
}
