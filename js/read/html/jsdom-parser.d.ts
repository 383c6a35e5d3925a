declare module '@mozilla/readability/JSDOMParser.js' {
  /** The small DOM that Firefox gives Readability in a worker. It has only what Readability calls. */
  export default class JSDOMParser {
    parse(xml: string, url?: string): Document;
  }
}
