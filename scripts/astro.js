// Runs Astro with telemetry off, in a way that works in every shell.
process.env.ASTRO_TELEMETRY_DISABLED = '1';
await import('../node_modules/astro/bin/astro.mjs');
