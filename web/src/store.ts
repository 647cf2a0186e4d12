/** Keeps the user's forms, word list and latest design on the device, in IndexedDB. */

const TABLE = "kept";

function outcomeOf<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => {
      resolve(request.result);
    };
    request.onerror = () => {
      reject(request.error ?? new Error("the browser keeps nothing"));
    };
  });
}

let database: Promise<IDBDatabase> | undefined;

async function table(mode: IDBTransactionMode): Promise<IDBObjectStore> {
  if (!database) {
    const opening = indexedDB.open("spellable");
    opening.onupgradeneeded = () => opening.result.createObjectStore(TABLE);
    database = outcomeOf(opening);
  }
  return (await database).transaction(TABLE, mode).objectStore(TABLE);
}

/** One kept value. Where a browser keeps nothing, it lasts as long as the page. */
export class Kept<T> {
  readonly #key: string;
  value: T | undefined;

  constructor(key: string) {
    this.#key = key;
  }

  async recall(): Promise<void> {
    const reading = table("readonly").then((kept) => outcomeOf<unknown>(kept.get(this.#key)));
    this.value = (await reading.catch(() => undefined)) as T | undefined;
  }

  /** With no value, forgets it. It says whether the device took the change. */
  async keep(value?: T): Promise<boolean> {
    this.value = value;
    try {
      const kept = await table("readwrite");
      if (value === undefined) kept.delete(this.#key);
      else kept.put(value, this.#key);
      // A full disk shows only when the change is committed.
      return await new Promise((settle) => {
        kept.transaction.oncomplete = kept.transaction.onabort = ({ type }) => {
          settle(type === "complete");
        };
      });
    } catch {
      return false;
    }
  }
}
