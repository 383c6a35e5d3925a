// Takes the place of ../gunzip.ts on edge hosts, since Vercel's runtime has no DecompressionStream.
export { gunzipSync as gunzip } from 'fflate';
