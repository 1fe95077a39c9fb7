// The pointer and the keys, as messages for page_window.cpp.

/**
 * @param {HTMLCanvasElement} canvas
 * @param {HTMLTextAreaElement} keys It has the focus, so that dead keys, input methods and pasting work.
 * @param {import("./program.js").Send} send
 */
export function forwardInput(canvas, keys, send) {
    /** @param {PointerEvent} event */
    function point(event) {
        const density = canvas.width / canvas.clientWidth;
        send("pointer", "", event.offsetX * density, event.offsetY * density, event.buttons, Number(event.shiftKey));
    }
    canvas.onpointermove = canvas.onpointerup = canvas.onpointercancel = point;
    canvas.onpointerdown = (event) => {
        event.preventDefault();
        canvas.setPointerCapture(event.pointerId);
        if (event.pointerType === "mouse") keys.focus();
        // A finger does not hover first.
        const density = canvas.width / canvas.clientWidth;
        if (event.pointerType !== "mouse") send("pointer", "", event.offsetX * density, event.offsetY * density, 0);
        point(event);
    };
    canvas.oncontextmenu = (event) => event.preventDefault();
    canvas.onwheel = (event) => {
        event.preventDefault();
        send("wheel", "", -event.deltaY / (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 100 : 3));
    };

    keys.onkeydown = (event) => {
        if (event.isComposing || ["Control", "Shift", "Alt", "AltGraph", "Meta", "Dead"].includes(event.key)) return;
        // AltGr, which many layouts need for [ and |, can come as Ctrl with Alt.
        const isCommand = (event.ctrlKey || event.metaKey) && !event.altKey;
        const name = event.key.length === 1 ? event.key.toLowerCase() : event.key;
        const place = /^(Key|Digit)(.)$/.exec(event.code)?.[2].toLowerCase() ?? (name === " " ? " " : "\0");
        // Pasting has an event of its own, and reloading and zooming stay the browser's.
        if (isCommand && ["v", "r", "+", "-", "=", "0"].includes(name)) return;
        if (isCommand || name.length > 1) event.preventDefault();
        send("key", name, Number(isCommand), Number(event.shiftKey), place.charCodeAt(0));
    };
    function takeText() {
        for (const character of keys.value) send("text", character);
        keys.value = "";
    }
    keys.oninput = (event) => /** @type {InputEvent} */ (event).isComposing || takeText();
    keys.addEventListener("compositionend", takeText);
    keys.onpaste = (event) => {
        event.preventDefault();
        send("paste", event.clipboardData?.getData("text") ?? "");
        send("key", "v", 1);
    };
    keys.focus();
}
