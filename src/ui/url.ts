/** The address of a path on this site, which may be served under a sub-path. */
export function siteUrl(path: string): string {
  return import.meta.env.BASE_URL.replace(/\/$/, '') + path;
}
