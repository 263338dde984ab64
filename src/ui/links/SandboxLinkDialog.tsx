import { useEffect, useEffectEvent, useState } from 'react';
import type { ExerciseLink } from '../../storage/link/schema.ts';
import { useSandbox } from '../sandbox/context.ts';
import { draftName, MESSAGE_DRAFT } from '../sandbox/drafts.ts';
import type { SandboxStore } from '../sandbox/store.ts';
import { LinkDialog } from './LinkDialog.tsx';
import { partsOf } from './parts.ts';

/** If the engine fails, the sandbox says why, and there is no link. */
async function linkTo(store: SandboxStore): Promise<ExerciseLink | undefined> {
  const attempt = await store.ask((engine) => engine.attempt());
  if (!attempt) return undefined;
  const link: ExerciseLink = { kind: 'exercise', exercise: store.outline.id, ...attempt };
  if (link.script === undefined) return link;
  // What is still in the box may depend on the lines that were sent before it, so both go.
  const unsent = store.drafts.value[draftName(store.state.runId, MESSAGE_DRAFT)] ?? '';
  return { ...link, script: `${link.script}\n${unsent}`.trim() };
}

export default function SandboxLinkDialog({ onClose }: { onClose(): void }) {
  const { store, outline, variant } = useSandbox();
  const [content, setContent] = useState<ExerciseLink>();
  const show = useEffectEvent((link?: ExerciseLink) => (link ? setContent(link) : onClose()));
  useEffect(() => void linkTo(store).then((link) => show(link)), [store]);
  if (!content) return null;

  const place =
    outline.variants.length > 1 ? `“${outline.title}: ${variant.label}”` : `“${outline.title}”`;
  const summary =
    partsOf(content).length > 0
      ? `It opens ${place} at its start, with what is ticked below. The run’s steps and the project’s other files are not in it.`
      : `It opens ${place}, and holds nothing else. If you change settings or files here, a link can hold those too.`;
  return <LinkDialog content={content} summary={summary} onClose={onClose} />;
}
