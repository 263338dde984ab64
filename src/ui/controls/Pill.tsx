import type { Verdict } from '../../permissions/decision.ts';
import { Icon } from './Icon.tsx';

/** A verdict, in its colour and with its sign. Without a tone it is neutral. */
export function Pill({ tone, label = tone }: { tone?: Verdict; label?: string }) {
  return (
    <span className="pill" data-tone={tone ?? ''}>
      {tone && <Icon name={tone} />}
      {label}
    </span>
  );
}
