import {
  driversOf,
  scenarioOf,
  variantsOf,
  type Driver,
  type Exercise,
  type Tab,
} from './exercise.ts';
import type { Move } from './moves.ts';

export interface VariantOutline {
  id: string;
  label: string;
  drivers: Driver[];
  promptEditable: boolean;
  followUps: string[];
}

/** The part of an exercise that is plain data, and so can be written into the page. */
export interface Outline {
  id: string;
  title: string;
  variants: VariantOutline[];
  tabs: Tab[];
  openFile?: string;
  hints: string[];
  solution: { explanation: string; moves: Move[] };
}

export function outlineOf(id: string, exercise: Exercise): Outline {
  const { title, tabs, openFile, hints, solution } = exercise;
  const variants = variantsOf(exercise).map((variant) => {
    const scenario = scenarioOf(exercise, variant);
    const { label = title, promptEditable = false, followUps = [] } = scenario;
    return { id: variant, label, drivers: driversOf(scenario), promptEditable, followUps };
  });
  return { id, title, variants, tabs, openFile, hints, solution };
}
