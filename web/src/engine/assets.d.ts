/** What `scripts/build.ts` fills in. */

declare module "spellable/files/*" {
  const url: string;
  export default url;
}

declare const WORKER_URL: string;
