// A worker. Its first message is the compiled program, and each later one a job.
import { startProgram } from "./program.js";

/** @type {ReturnType<typeof startProgram> | undefined} */
let started;

onmessage = ({ data }) => {
    if (started) {
        started.then(({ send }) => send("job", data)).catch(() => postMessage(null));
    } else {
        started = startProgram(data, (_topic, answer) => postMessage(answer, { transfer: [answer.buffer] }));
    }
};
