import type { Subject } from '../../permissions/subject.ts';
import type { CallContext } from '../../permissions/context.ts';

/** One subject of one call, with the context that it was judged in. */
export interface Sighting<Kind extends Subject = Subject> {
  subject: Kind;
  context: CallContext;
}

/** A rule that fits what was seen. The engine has yet to confirm what it would save. */
export interface CandidateRule {
  rule: string;
  /** The subjects that it was drawn from. */
  sightings: Sighting[];
  /** What else it would let through, in a sentence in which backticks mark code. */
  admits: string;
  /** Calls that it may let through as well. The engine checks each one before it is shown. */
  probes: string[];
}

export function ofKind<Kind extends Subject['kind']>(sightings: Sighting[], kind: Kind) {
  return sightings.filter(
    (sighting): sighting is Sighting<Extract<Subject, { kind: Kind }>> =>
      sighting.subject.kind === kind,
  );
}
