// Keeps the program's folder of drafts in the browser's storage, across visits.
//
// A visit changes the contents only of records that it made itself, so two tabs cannot destroy each other's work. A reload
// opens what that tab had open.
import { watchFolder } from "./files.js";

/** @typedef {{name: string, bytes: Uint8Array<ArrayBuffer>, time: number}} Draft */

const folder = "/home/web_user/.local/state/phasmid/drafts";
const openEnding = ".open.gen";
const openKey = "phasmid-open-draft";

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function answerOf(request) {
    return new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
    });
}

/** Newest first, and once each. @param {Draft[]} drafts */
function distinct(drafts) {
    const sorted = drafts.toSorted((a, b) => b.time - a.time);
    return sorted.filter((draft, i) => !sorted.slice(0, i).some(({ bytes }) => indexedDB.cmp(bytes, draft.bytes) === 0));
}

/**
 * Fills the folder from storage, and returns a function that stores what has changed in it.
 * @param {import("./phasmid.js").FileSystem} fs @param {(problem: unknown) => void} onFailure
 */
export async function restoreDrafts(fs, onFailure) {
    const opening = indexedDB.open("phasmid", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("drafts", { keyPath: "name" });
    const database = await answerOf(opening);
    database.onabort = (event) => onFailure(/** @type {IDBTransaction} */ (event.target).error);
    const store = () => database.transaction("drafts", "readwrite").objectStore("drafts");
    /** @type {Draft[]} */
    const all = await answerOf(store().getAll());
    const drafts = distinct(all);

    // A new tab goes on with the latest work that was left open, unless it has come for a link.
    const shelved = (/** @type {string} */ name) => name.replace(openEnding, ".gen");
    const remembered = sessionStorage.getItem(openKey);
    const latest = location.hash ? undefined : drafts.find(({ name }) => name.endsWith(openEnding));
    const own = remembered === null ? latest : all.find(({ name }) => shelved(name) === shelved(remembered));
    fs.mkdirTree(folder);
    for (const { name, bytes } of drafts.toReversed()) {
        if (!own || indexedDB.cmp(bytes, own.bytes) !== 0) fs.writeFile(`${folder}/${shelved(name)}`, bytes);
    }
    if (own) fs.writeFile(`${folder}/${shelved(own.name).replace(/\.gen$/, openEnding)}`, own.bytes);
    // The studio gives it a new name, under which it is open from now on.
    if (own?.name.endsWith(openEnding)) {
        const drawer = store();
        drawer.put({ ...own, name: shelved(own.name) });
        drawer.delete(own.name);
    }

    const written = watchFolder(fs, folder);
    /** @type {Set<string>} */
    const made = new Set();
    return () => {
        for (const { name, bytes } of written()) {
            store().put({ name, bytes, time: Date.now() });
            made.add(name);
            if (name.endsWith(openEnding)) sessionStorage.setItem(openKey, name);
        }
        const present = fs.readdir(folder);
        for (const name of [...made].filter((one) => !present.includes(one))) {
            store().delete(name);
            made.delete(name);
        }
    };
}
