// Starts the studio in the page, and joins it to the browser.
import { restoreDrafts } from "./drafts.js";
import { Files } from "./files.js";
import { forwardInput } from "./input.js";
import { makeLink, readLink } from "./links.js";
import { decode, startProgram } from "./program.js";
import { Workers } from "./workers.js";

const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
const status = /** @type {HTMLElement} */ (document.querySelector("#status"));
const notices = /** @type {HTMLElement} */ (document.querySelector("output"));

// In the order of Dear ImGui's.
const cursors = ["default", "text", "move", "ns-resize", "ew-resize", "nesw-resize", "nwse-resize", "pointer"];
const [leastWidth, leastHeight] = [900, 560];
// In ms.
const draftInterval = 400;
const worldInterval = 15_000;

let hasStopped = false;

/** @param {WebGL2RenderingContext} context */
async function run(context) {
    const code = await WebAssembly.compile(await (await fetch("phasmid.wasm")).arrayBuffer());
    const { program, send } = await startProgram(code, listen);
    const workers = new Workers(code, (job, answer) => send("answer", answer ?? "", job, Number(!answer)));
    const files = new Files(program.FS, send);
    const complain = (/** @type {Error} */ error) => send("notice", error.message, 1);

    /** @type {import("./program.js").Listener} */
    function listen(topic, bytes, number) {
        if (topic === "job") workers.submit(number, bytes);
        if (topic === "cancel") workers.cancel(number);
        if (topic === "title") document.title = decode(bytes);
        if (topic === "notices") notices.textContent = decode(bytes);
        if (topic === "cursor") canvas.style.cursor = cursors[number] ?? "default";
        if (topic === "pick") files.pick(number === 1);
        if (topic === "copy") copy(decode(bytes));
        if (topic === "link") makeLink(bytes).then(copy).then(() => send("notice", "The link is copied."), complain);
        if (topic === "failure") throw new Error(decode(bytes));
    }

    async function openLink() {
        const fragment = location.hash;
        if (!fragment) return;
        // Or a reload would open it again, over what has been made of it.
        history.replaceState(null, "", location.pathname);
        await readLink(fragment).then((pool) => send("link", pool), complain);
    }

    const warnOfLoss = (/** @type {unknown} */ cause) =>
        send("notice", `This browser does not keep your work, so save it before you leave (${cause}).`, 1);
    const storeDrafts = await restoreDrafts(program.FS, warnOfLoss).catch((cause) => String(cause));
    program.GL.makeContextCurrent(program.GL.registerContext(context, { majorVersion: 2 }));
    send("start", "", workers.count);
    if (typeof storeDrafts === "string") warnOfLoss(storeDrafts);
    await openLink();

    /** @param {boolean} withWorld */
    function keep(withWorld) {
        if (hasStopped) return;
        send("keep", "", Number(withWorld));
        if (typeof storeDrafts !== "string") storeDrafts();
    }
    setInterval(keep, draftInterval, false);
    setInterval(keep, worldInterval, true);
    document.onvisibilitychange = () => keep(true);
    window.onhashchange = openLink;
    window.ondragover = (event) => event.preventDefault();
    window.ondrop = (event) => {
        event.preventDefault();
        files.open([...(event.dataTransfer?.files ?? [])], false);
    };
    forwardInput(canvas, /** @type {HTMLTextAreaElement} */ (document.querySelector("textarea")), send);

    for (;;) {
        const time = await new Promise(requestAnimationFrame);
        if (hasStopped) return;
        const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((size) => Math.max(1, Math.round(size * devicePixelRatio)));
        if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
        // In a small window all is drawn smaller. Fonts are made anew for each scale, so that goes in steps.
        const fit = Math.max(0.4, Math.floor(20 * Math.min(width / leastWidth, height / leastHeight)) / 20);
        send("size", "", width, height, Math.min(devicePixelRatio, fit), time / 1000);
        send("frame");
        files.downloadSaved();
        if (context.isContextLost()) throw new Error("the browser has taken its graphics away");
        status.textContent = "";
    }
}

/** Where the clipboard is closed to the page, the user is shown the text to copy. @param {string} text */
async function copy(text) {
    try {
        await navigator.clipboard.writeText(text);
    } catch {
        prompt("Copy this:", text);
    }
}

/** After a fault the program's memory cannot be trusted. @param {unknown} cause */
function stop(cause) {
    hasStopped = true;
    status.textContent = `Phasmid has stopped (${cause}). Reload the page to go on from your last draft.`;
}

const context = canvas.getContext("webgl2", { alpha: false, antialias: false });
if (context) {
    window.onerror = (message) => stop(message);
    window.onunhandledrejection = ({ reason }) => stop(reason);
    run(context);
} else {
    status.textContent = "Phasmid needs WebGL 2, which this browser does not have or has turned off.";
}
