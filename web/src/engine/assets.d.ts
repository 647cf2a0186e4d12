/** The addresses of the files that `scripts/build.ts` makes. */

declare module "#wasm" {
  const url: string;
  export default url;
}

declare module "#index" {
  const url: string;
  export default url;
}

declare const WORKER_URL: string;
