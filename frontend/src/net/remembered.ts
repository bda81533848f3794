import { effect, signal } from "@preact/signals";

/** A setting that this browser keeps. One that bars storage, as in a frame, keeps it for the visit. */
export function remembered<T>(name: string, usual: T) {
  const setting = signal(usual);
  const key = `voidsite.${name}`;
  try {
    setting.value = JSON.parse(localStorage.getItem(key) ?? "null") ?? usual;
    effect(() => {
      if (setting.value === usual) localStorage.removeItem(key);
      else localStorage.setItem(key, JSON.stringify(setting.value));
    });
  } catch {
    // Barred.
  }
  return setting;
}
