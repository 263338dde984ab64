// A sample of browser storage is a JSON file with `localStorage` and `indexedDB` entries.
// IndexedDB also holds values that JSON lacks, so the file spells those as { "$": type, value }.

/** Parses a sample. It refers to nothing outside itself, so that it can also run in a page. */
export function parseStorageSample(json) {
  const types = {
    Map: (entries) => new Map(entries),
    Set: (items) => new Set(items),
    Uint8Array: (base64) => Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)),
  };
  return JSON.parse(json, (_key, item) => (item?.$ ? types[item.$](item.value) : item));
}
