// What build/page.py writes into the bundles.

/** The answer to `GET api/about`. */
declare const ABOUT: import("../../page/types.d.ts").About;
/** Each language's file, by the path at which the server has it. */
declare const LANGUAGES: Record<string, string>;
