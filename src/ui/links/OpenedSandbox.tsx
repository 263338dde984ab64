import { useEffect, useState } from 'react';
import type { Update } from '../../course/exercise-session.ts';
import type { ExerciseLink } from '../../storage/link/schema.ts';
import { Button } from '../controls/Button.tsx';
import { useObserved } from '../observable.ts';
import { resume } from '../sandbox/resume.ts';
import type { SandboxStore } from '../sandbox/store.ts';
import { adoptCopy, openCopy } from './linked-store.ts';
import { LinkNotice, LinkProblem } from './LinkNotice.tsx';
import { closeLink, useLink, WRONG_PAGE } from './open-link.ts';
import { partsOf } from './parts.ts';

interface Props {
  own: SandboxStore;
  first: Update;
  /** Is given the link's copy to show, and nothing once the link is closed. */
  onShow(copy?: SandboxStore): void;
}

type LinkProps = Props & { link: ExerciseLink };

const selectorOf = ({ outline }: SandboxStore) => `[data-exercise="${outline.id}"]`;

const exercisesOnPage = () =>
  [...document.querySelectorAll<HTMLElement>('[data-exercise]')].map((it) => it.dataset.exercise);

/** Every sandbox on the page reads the link. If it is for none of them, the first one says so. */
export default function OpenedSandbox({ fragment, ...props }: Props & { fragment: string }) {
  const { outline } = props.own;
  const { link, problem = link && WRONG_PAGE } = useLink(fragment);
  const refuse = (problem: string) => (
    <LinkProblem problem={problem} onClose={() => closeLink(selectorOf(props.own))} />
  );

  if (link?.kind !== 'exercise' || !exercisesOnPage().includes(link.exercise))
    return problem && exercisesOnPage()[0] === outline.id && refuse(problem);
  if (link.exercise !== outline.id) return null;
  if (!outline.variants.some(({ id }) => id === link.variant))
    return refuse('It is for a variant that this exercise does not have.');
  // Where there are no goals, files follow the learner from run to run, so a switch could move some.
  const onlyPoints = partsOf(link).length === 0 && props.first.goals.length > 0;
  return onlyPoints ? <Pointer link={link} {...props} /> : <Copy link={link} {...props} />;
}

/** A link that holds no attempt leads to the reader's own sandbox, where their work counts. */
function Pointer({ link: { variant, driver }, own }: LinkProps) {
  useEffect(() => {
    const sandbox = document.querySelector(selectorOf(own));
    sandbox?.scrollIntoView();
    void own
      .act({ type: 'switch', variant, ...(driver && { driver }) })
      .then(() => sandbox?.scrollIntoView());
    // Left in the address, the link would switch the variant again at every reload.
    queueMicrotask(() => closeLink(selectorOf(own), 'replaceState'));
  }, [own, variant, driver]);
  return null;
}

function Copy({ link, own, first, onShow }: LinkProps) {
  const [copy] = useState(() => openCopy(own.outline, first, link));
  const { ready, busy, save } = useObserved(copy);
  const [adopting, setAdopting] = useState(false);
  useEffect(() => {
    const mounted = new AbortController();
    own.pause();
    onShow(copy);
    void resume(copy, mounted.signal);
    return () => {
      mounted.abort();
      copy.close();
      onShow(undefined);
    };
  }, [copy, own, onShow]);

  const close = () => closeLink(selectorOf(own));
  async function adopt() {
    setAdopting(true);
    await adoptCopy(copy, own);
    close();
  }

  const waiting = first.goals.length > 0 ? ' Its goals are checked once you take a step.' : '';
  const text = save.saved
    ? 'You have worked in this copy, and Reset takes it back to the link. Your own work is untouched.'
    : `This is a copy to try out, and nothing in it has run.${waiting} Your own work is untouched.`;
  return (
    <LinkNotice link={link} text={text}>
      <Button onClick={close}>Back to my own</Button>
      <Button unavailable={!ready || busy || adopting} onClick={adopt}>
        Replace mine with this
      </Button>
    </LinkNotice>
  );
}
