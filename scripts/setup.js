// Installs whatever is missing. It runs before any package exists, on Node 20 or later.
import { ensureBrowser } from './setup/browser.js';
import { ensureNode } from './setup/node.js';
import { ensurePackages } from './setup/packages.js';
import { say } from './setup/system.js';
import { ensureWheels } from './setup/wheels.js';

try {
  ensurePackages();
  ensureNode();
  ensureWheels({ retry: process.argv.includes('--python') });
  if (process.argv.includes('--browser')) await ensureBrowser();
} catch (error) {
  say(`stopped. ${error.message}`);
  process.exit(1);
}
