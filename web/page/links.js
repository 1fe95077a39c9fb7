// A creature in an address: "#creature=" and then a gene pool, deflated and in base64url. The pool carries its version.

const mark = "#creature=";
const mostBytes = 256 * 1024;

/** @param {BlobPart} bytes @param {CompressionStream} coder */
async function recode(bytes, coder) {
    const reader = new Blob([bytes]).stream().pipeThrough(coder).getReader();
    const chunks = [];
    for (let size = 0, next; !(next = await reader.read()).done; chunks.push(next.value)) {
        if ((size += next.value.length) > mostBytes) throw new RangeError();
    }
    return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

/** @param {Uint8Array<ArrayBuffer>} pool */
export async function makeLink(pool) {
    if (pool.length > mostBytes) throw new Error("This creature is too large for a link. Save it as a file.");
    const packed = await recode(pool, new CompressionStream("deflate"));
    const text = btoa(Array.from(packed, (byte) => String.fromCharCode(byte)).join(""));
    return location.origin + location.pathname + mark + text.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** @param {string} fragment */
export async function readLink(fragment) {
    if (!fragment.startsWith(mark)) throw new Error("This link holds no creature.");
    try {
        if (fragment.length > 2 * mostBytes) throw new RangeError();
        const text = atob(fragment.slice(mark.length).replaceAll("-", "+").replaceAll("_", "/"));
        return await recode(Uint8Array.from(text, (letter) => letter.charCodeAt(0)), new DecompressionStream("deflate"));
    } catch (cause) {
        throw new Error(cause instanceof RangeError ? "This link holds more than 256 KB, which is the limit."
                                                    : "This link is cut short or damaged. Ask for the whole of it.", { cause });
    }
}
