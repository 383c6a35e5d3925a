import { bundle } from '../bundle.js';

await bundle({ entryPoints: ['js/highlight/index.ts'], outfile: 'dist/highlight.js' });
