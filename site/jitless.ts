// Keeps zod from trying `eval`, which the site's Content-Security-Policy would report. It must run
// before any schema is made, so it is a module of its own.

import { config } from 'zod/mini';

config({ jitless: true });
