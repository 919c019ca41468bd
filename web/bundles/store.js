// Keeps blobs between visits. IndexedDB exists on plain HTTP, where Cache Storage does not.
// It is only a cache: where it is denied or full, nothing is found and nothing fails.

const TABLE = "files";

/**
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(table: IDBObjectStore) => IDBRequest<T>} act
 * @returns {Promise<T | undefined>}
 */
function transact(mode, act) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("ringside-toolchains");
    opening.onupgradeneeded = () => opening.result.createObjectStore(TABLE);
    opening.onerror = reject;
    opening.onsuccess = () => resolve(opening.result);
  })
    .then(
      (/** @type {IDBDatabase} */ database) =>
        new Promise((resolve, reject) => {
          const transaction = database.transaction(TABLE, mode);
          const request = act(transaction.objectStore(TABLE));
          transaction.oncomplete = () => resolve(request.result);
          transaction.onabort = reject;
          database.close(); // once the transaction ends
        }),
    )
    .catch(() => undefined);
}

/**
 * @param {string} key
 * @returns {Promise<Blob | undefined>}
 */
export const recall = (key) => transact("readonly", (table) => table.get(key));

/**
 * @param {string} key
 * @param {Blob} blob
 */
export const keep = (key, blob) => transact("readwrite", (table) => table.put(blob, key));

/**
 * Drops what earlier builds left.
 * @param {(key: string) => boolean} isStale
 */
export async function prune(isStale) {
  const keys = (await transact("readonly", (table) => table.getAllKeys())) ?? [];
  for (const key of keys.map(String).filter(isStale)) {
    await transact("readwrite", (table) => table.delete(key));
  }
}
