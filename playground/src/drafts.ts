// Keeps the user's edits in the browser's storage, one draft to a key so that tabs don't collide.

import { type Sources, sameSources } from "./compiler";

export interface Draft extends Sources {
  id: string;
  /** What it started from, such as an example's name. */
  origin: string;
  savedAt: number;
}

const keyPrefix = "umber-draft-1:"; // The number is the version of the stored format.
const mostDrafts = 30;

function readDraft(key: string): Draft[] {
  try {
    return key.startsWith(keyPrefix) ? [JSON.parse(localStorage[key])] : [];
  } catch {
    return []; // One damaged draft must not hide the others.
  }
}

/** The newest comes first. */
export function listDrafts(): Draft[] {
  try {
    const drafts = Object.keys(localStorage).flatMap(readDraft);
    return drafts.sort((a, b) => b.savedAt - a.savedAt);
  } catch {
    return []; // The browser blocks storage. The user is told when an edit cannot be saved.
  }
}

export function findDraft(id: string | undefined): Draft | undefined {
  return listDrafts().find((draft) => draft.id === id);
}

/**
 * Saves over `earlier`, unless there is none or another tab has changed it since.
 * Throws if the storage is blocked or full.
 */
export function saveDraft(sources: Sources, origin: string, earlier?: Draft): Draft {
  const stored = earlier && readDraft(keyPrefix + earlier.id).at(0);
  const isOwn = earlier && stored && sameSources(stored, earlier);
  const id = isOwn ? earlier.id : crypto.getRandomValues(new Uint32Array(2)).join("-");
  const draft = { ...sources, id, origin, savedAt: Date.now() };
  localStorage.setItem(keyPrefix + id, JSON.stringify(draft));
  if (!isOwn) {
    for (const old of listDrafts().slice(mostDrafts)) localStorage.removeItem(keyPrefix + old.id);
  }
  return draft;
}
