// What this device remembers. Where a browser allows no storage, it lasts until the tab closes.

const PREFIX = "dominoes.";

/** @param {() => Storage} storage even naming it throws, where it is forbidden */
function memoryIn(storage) {
  /** @type {Map<string, string>} */
  const unsaved = new Map();
  return {
    /** @type {<T extends object>(name: string, defaults: T) => T} */
    recall(name, defaults) {
      try {
        const text = unsaved.get(name) ?? storage().getItem(PREFIX + name);
        return { ...defaults, ...JSON.parse(text ?? "{}") };
      } catch {
        return { ...defaults };
      }
    },
    /** @type {(name: string, value: object) => void} */
    remember(name, value) {
      const text = JSON.stringify({ ...value, version: 1 });
      try {
        storage().setItem(PREFIX + name, text);
      } catch {
        unsaved.set(name, text);
      }
    },
  };
}

export const { recall, remember } = memoryIn(() => localStorage);

/** Lasts through a reload, and is not shared with other tabs. */
export const tabMemory = memoryIn(() => sessionStorage);

/**
 * @param {string} name
 * @param {() => void} listener called when another tab has remembered it anew
 */
export function onRemembered(name, listener) {
  addEventListener("storage", ({ key }) => key === PREFIX + name && listener());
}
