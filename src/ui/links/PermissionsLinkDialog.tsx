import { useState } from 'react';
import type { PermissionsLink } from '../../storage/link/schema.ts';
import { usePageStore } from '../permissions/store.ts';
import { LinkDialog } from './LinkDialog.tsx';

const SUMMARY = 'It opens this page with these settings and calls, apart from the reader’s own.';

export default function PermissionsLinkDialog(props: { call: string; onClose(): void }) {
  const { texts, root, mode, expectations } = usePageStore().value;
  const [content] = useState<PermissionsLink>({
    kind: 'permissions',
    texts,
    root,
    mode,
    expectations,
    call: props.call,
  });
  return <LinkDialog content={content} summary={SUMMARY} onClose={props.onClose} />;
}
