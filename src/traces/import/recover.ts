// Finds the records in a text that is not one JSON object: an array, objects that share a line, or a
// line that was cut off.
import { isObject, type Json } from './json.ts';

export interface Recovered {
  records: Json[];
  /** Whether some of the text could not be read. */
  isBroken: boolean;
}

const ONLY_SEPARATORS = /^[\s\0,[\]]*$/;

function tryParse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Returns each outermost `{…}` of a text, and whether any brace had no partner. */
function outermostObjects(text: string): { objects: string[]; isUnbalanced: boolean } {
  let objects: string[] = [];
  let [depth, start, quoted, closesTooMany] = [0, 0, false, false];
  for (let index = 0; index < text.length; index++) {
    const character = text[index];
    if (quoted) {
      if (character === '\\') index++;
      else if (character === '"') quoted = false;
    } else if (character === '"') {
      quoted = depth > 0;
    } else if (character === '{') {
      if (depth++ === 0) start = index;
    } else if (character === '}' && depth > 0) {
      if (--depth === 0) objects.push(text.slice(start, index + 1));
    } else if (character === '}') {
      // This closes a record whose start was cut off. The objects so far were only parts of it, and
      // one of them could be mistaken for a record of another format.
      objects = [];
      closesTooMany = true;
    }
  }
  return { objects, isUnbalanced: closesTooMany || depth > 0 };
}

export function parseRecord(text: string): Json | undefined {
  const value = tryParse(text);
  return isObject(value) ? value : undefined;
}

export function recoverRecords(text: string): Recovered {
  if (ONLY_SEPARATORS.test(text)) return { records: [], isBroken: false };
  const { objects, isUnbalanced } = outermostObjects(text);
  const records = objects.map(tryParse).filter(isObject);
  return {
    records,
    isBroken: isUnbalanced || records.length === 0 || records.length < objects.length,
  };
}
