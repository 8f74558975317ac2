// The Foundry CLI ships no types. These are the two calls that we use.
declare module "@foundryvtt/foundryvtt-cli" {
  export function compilePack(source: string, pack: string): Promise<void>;
  export function extractPack<Document>(
    pack: string,
    destination: string,
    options: { transformEntry?: (document: Document) => false | void },
  ): Promise<void>;
}
