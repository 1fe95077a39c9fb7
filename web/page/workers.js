// The workers, which take jobs in turn. Each starts when it is first needed.

export class Workers {
    /** @type {Worker[]} */
    #idle = [];
    /** @type {Map<number, Worker>} */
    #busy = new Map();
    /** @type {Map<number, Uint8Array<ArrayBuffer>>} */
    #waiting = new Map();
    #code;
    #onAnswer;

    count = Math.min(navigator.hardwareConcurrency || 2, 16);

    /** @param {WebAssembly.Module} code @param {(job: number, answer: Uint8Array | null) => void} onAnswer */
    constructor(code, onAnswer) {
        this.#code = code;
        this.#onAnswer = onAnswer;
    }

    /** @param {number} job @param {Uint8Array<ArrayBuffer>} request */
    submit(job, request) {
        this.#waiting.set(job, request);
        this.#dispatch();
    }

    /** A job cannot be interrupted, so its worker is ended. @param {number} job */
    cancel(job) {
        this.#waiting.delete(job);
        this.#busy.get(job)?.terminate();
        this.#busy.delete(job);
        this.#dispatch();
    }

    #dispatch() {
        for (const [job, request] of this.#waiting) {
            // One more than there are cores, so that a long test of a creature's senses holds up no run.
            if (this.#busy.size > this.count) return;
            const worker = this.#idle.pop() ?? this.#start();
            this.#waiting.delete(job);
            this.#busy.set(job, worker);
            worker.onmessage = ({ data }) => this.#finish(job, worker, data);
            worker.onerror = () => this.#finish(job, worker, null);
            worker.postMessage(request, [request.buffer]);
        }
    }

    #start() {
        const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
        worker.postMessage(this.#code);
        return worker;
    }

    /** @param {number} job @param {Worker} worker @param {Uint8Array | null} answer */
    #finish(job, worker, answer) {
        if (!this.#busy.delete(job)) return;
        if (answer) this.#idle.push(worker);
        else worker.terminate();
        this.#onAnswer(job, answer);
        this.#dispatch();
    }
}
