// One running copy of the C++ program, and the messages to and from it. bridge.h is the other side.
import create from "./phasmid.js";

/** @typedef {(topic: string, contents?: string | Uint8Array, ...numbers: number[]) => void} Send */
/** @typedef {(topic: string, bytes: Uint8Array<ArrayBuffer>, number: number) => void} Listener */

export const encode = (/** @type {string} */ text) => new TextEncoder().encode(text);
export const decode = (/** @type {Uint8Array} */ bytes) => new TextDecoder().decode(bytes);

/** @param {WebAssembly.Module} code @param {Listener} onMessage */
export async function startProgram(code, onMessage) {
    /** @type {(imports: WebAssembly.Imports, take: (instance: WebAssembly.Instance) => void) => Promise<void>} */
    const instantiateWasm = (imports, take) => WebAssembly.instantiate(code, imports).then(take);
    const program = await create({ onMessage, instantiateWasm });

    /** @type {Send} */
    function send(topic, contents = "", ...numbers) {
        const bytes = typeof contents === "string" ? encode(contents) : contents;
        const size = topic.length + bytes.length;
        const address = program._malloc(size);
        if (address === 0) throw new Error("it is out of memory");
        program.HEAPU8.set(encode(topic), address);
        program.HEAPU8.set(bytes, address + topic.length);
        program._phasmid_receive(address, topic.length, size, ...[0, 1, 2, 3].map((i) => numbers[i] ?? 0));
        program._free(address);
    }
    return { program, send };
}
