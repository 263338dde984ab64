// Reads a saved run for the importer. This is apart from trace.ts because it brings Zod with it,
// which a page that only saves runs should not have to load.
import { asText } from '../../traces/import/json.ts';
import { FileRejected } from '../../traces/import/records.ts';
import type { SavedRunReader } from '../../traces/trace.ts';
import { restoreEvent } from '../events/convert.ts';
import { storedEventSchema } from '../events/schema.ts';
import { TRACE_FORMAT, TRACE_VERSION } from './trace.ts';

export const savedRunReader: SavedRunReader = {
  isHeader: (record) => record.format === TRACE_FORMAT,

  readHeader({ version, title, driver, root }) {
    if (version !== TRACE_VERSION) {
      throw new FileRejected(
        `is version ${version} of the trace format, and this release reads version ${TRACE_VERSION}`,
      );
    }
    return { title: asText(title) ?? '', driver: asText(driver), root: asText(root) };
  },

  readEvent(record) {
    const { data } = storedEventSchema.safeParse(record);
    return data && restoreEvent(data);
  },
};
