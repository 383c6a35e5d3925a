import { serve } from '../../worker/serve.js';
import type { SiteFile } from './folder.js';
import { readPage, type PageSettings } from './page.js';

serve((settings: PageSettings) => (file: SiteFile) => readPage(file, settings));
