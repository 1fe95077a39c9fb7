// The functions that C++ imports. Emscripten copies them into phasmid.js.
addToLibrary({
    phasmid_send(topic, topicSize, bytes, size, number) {
        Module.onMessage(UTF8ToString(topic, topicSize), HEAPU8.slice(bytes, bytes + size), number);
    },
    phasmid_send__deps: ["$UTF8ToString"],

    // A page can start no other program: this is ENOSYS.
    posix_spawnp: () => 52,

    // Returns the size in UTF-8, or -1 if `isStrict` and the bytes are not of that encoding.
    phasmid_decode(encoding, isStrict, bytes, size, text, room) {
        const decoder = new TextDecoder(UTF8ToString(encoding), { fatal: Boolean(isStrict), ignoreBOM: true });
        try {
            const decoded = decoder.decode(HEAPU8.subarray(bytes, bytes + size));
            return new TextEncoder().encodeInto(decoded, HEAPU8.subarray(text, text + room)).written;
        } catch {
            return -1;
        }
    },
    phasmid_decode__deps: ["$UTF8ToString"],
});
