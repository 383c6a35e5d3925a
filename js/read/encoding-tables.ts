export { readBytes as idf } from 'jschardet/models/idf.bin.js';
export { readBytes as models } from 'jschardet/models/models.bin.js';
