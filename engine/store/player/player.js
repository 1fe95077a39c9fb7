// Plays a recorded life on a 2D canvas, which every phone has, by painting from far to near.
"use strict";

/**
 * @typedef {number[]} Point x, y and z in metres, with z up.
 * @typedef {number[]} Colour Red, green and blue, from 0 to 255.
 * @typedef {{corners: Point[], colour: Colour}} Polygon
 * @typedef {{ends: number[], radii: number[], colour: Colour}} Stick Its ends are numbers of points.
 * @typedef {{sticks: Stick[], first: number, parts: number, head: number, size: number, skin: Colour, marks: Colour,
 *     rings: number}} Animal
 * @typedef {{point: number | null, centre: Point, radius: number, colour: Colour, faces: Polygon[]}} Thing
 *     A loose one has three points in each frame: its centre, and the tips of its x and y axes.
 * @typedef {{isRing: boolean, keys: [number, Point, number, Colour][]}} Spot
 *     Food or a goal. A key is a frame, and its centre, radius and colour from then on.
 * @typedef {{frames: number, stride: number, points: string, animals: Animal[], things: Thing[], spots: Spot[],
 *     relief: Polygon[], water: number | null}} Life
 *     `points` is base64 of 64-bit floats, frame by frame. A frame is every `stride` steps of 1/60 s.
 * @typedef {{x: number, y: number, depth: number, scale: number}} Seen In pixels; `scale` is pixels a metre.
 */

(() => {
    const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
    const slider = /** @type {HTMLInputElement} */ (document.querySelector("input"));
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    const find = (/** @type {string} */ selector) => /** @type {HTMLElement} */ (document.querySelector(selector));
    /** @type {Life} */
    const life = JSON.parse(canvas.dataset.life ?? "");
    const numbers = new Float64Array(Uint8Array.from(atob(life.points), (letter) => letter.charCodeAt(0)).buffer);
    const frameSize = numbers.length / life.frames;
    const rate = 60 / life.stride;
    const groundLevel = -0.1;
    const nearest = 0.3;
    const sun = [-0.52, -0.62, 0.58];

    /** @type {(a: Point, b: Point, times?: number) => Point} */
    const plus = (a, b, times = 1) => a.map((x, i) => x + times * b[i]);
    /** @type {(a: Point, b: Point) => number} */
    const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
    /** @type {(a: Point, b: Point) => Point} */
    const cross = (a, b) => [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
    /** @type {(a: Point) => Point} */
    const unit = (a) => a.map((x) => x / (Math.hypot(...a) || 1));
    /** @type {(points: Point[]) => Point} */
    const middle = (points) => points.reduce((sum, point) => plus(sum, point, 1 / points.length), [0, 0, 0]);
    /** @type {(colour: Colour, light?: number) => string} */
    const css = (colour, light = 1) => `rgb(${colour.map((value) => value * light)})`;

    /** @type {(frame: number, index: number) => Point} */
    function pointAt(frame, index) {
        const [from, to] = [Math.floor(frame), Math.ceil(frame)].map((whole) => {
            const start = whole * frameSize + 3 * index;
            return [...numbers.subarray(start, start + 3)];
        });
        const move = plus(to, from, -1);
        // A leap is a border that wraps around.
        return Math.hypot(...move) > 3 * life.stride ? from : plus(from, move, frame % 1);
    }

    /** @type {(frame: number, animal: Animal) => Point[]} */
    const bodyAt = (frame, animal) => Array.from({ length: animal.parts }, (_, i) => pointAt(frame, animal.first + i));
    // A few loose things are what its task is about, and are kept in view.
    const toys = life.things.flatMap(({ point }) => point ?? []);
    /** @type {(frame: number) => Point[]} */
    const sightsAt = (frame) => [
        ...life.animals.flatMap((animal) => bodyAt(frame, animal)),
        ...(toys.length <= 2 ? toys : []).map((point) => pointAt(frame, point)),
    ];
    const centreAt = (/** @type {number} */ frame) => middle(sightsAt(frame));

    const opening = sightsAt(0);
    const start = middle(opening);
    const reach = Math.max(1, ...opening.map((point) => Math.hypot(...plus(point, start, -1))));
    const way = plus(centreAt(Math.min(life.frames - 1, Math.round(3 * rate))), start, -1);
    const camera = { yaw: Math.atan2(way[1], way[0]) - 1.05, pitch: 0.26, distance: 3.2 * reach + 1.5, target: start };
    let eye = [0, 0, 0];
    let axes = [eye, eye, eye];
    let focus = 1;
    let frame = 0;
    let isPlaying = true;
    /** @type {{depth: number, paint: () => void}[]} */
    let layers = [];

    function aim() {
        const { yaw, pitch, distance, target } = camera;
        const back = [Math.cos(yaw) * Math.cos(pitch), Math.sin(yaw) * Math.cos(pitch), Math.sin(pitch)];
        const right = [-Math.sin(yaw), Math.cos(yaw), 0];
        eye = plus(target, back, distance);
        axes = [right, cross(back, right), back.map((x) => -x)];
        focus = 1.3 * Math.min(canvas.width, canvas.height);
    }

    /** @type {(point: Point) => Seen} */
    function see(point) {
        const [x, y, depth] = axes.map((axis) => dot(axis, plus(point, eye, -1)));
        const scale = focus / Math.max(depth, nearest);
        return { x: canvas.width / 2 + x * scale, y: canvas.height / 2 - y * scale, depth, scale };
    }

    /** Two discs and what lies between them. @type {(a: Seen, ra: number, b: Seen, rb: number) => void} */
    function outline(a, ra, b, rb) {
        const [from, to] = [ra * a.scale, rb * b.scale];
        const heading = Math.atan2(b.y - a.y, b.x - a.x);
        const spread = Math.acos(Math.max(-1, Math.min(1, (from - to) / (Math.hypot(b.x - a.x, b.y - a.y) || 1e-9))));
        pen.moveTo(a.x + from * Math.cos(heading + spread), a.y + from * Math.sin(heading + spread));
        pen.arc(a.x, a.y, from, heading + spread, heading - spread + 2 * Math.PI);
        pen.arc(b.x, b.y, to, heading - spread, heading + spread);
        pen.closePath();
    }

    /** Light above and dark below. @type {(a: Seen, b: Seen, radius: number, colour: Colour) => CanvasGradient} */
    function shading(a, b, radius, colour) {
        const heading = Math.atan((b.y - a.y) / (b.x - a.x || 1e-9));
        const [x, y] = [Math.sin(heading) * radius * a.scale, -Math.cos(heading) * radius * a.scale];
        const gradient = pen.createLinearGradient(a.x + x, a.y + y, a.x - x, a.y - y);
        [1, 1.12, 0.92, 0.66].forEach((light, i) => gradient.addColorStop(i / 3, css(colour, light)));
        return gradient;
    }

    /** @type {(from: Point, ra: number, to: Point, rb: number, colour: Colour, animal?: Animal) => void} */
    function addLimb(from, ra, to, rb, colour, animal) {
        const [a, b] = [see(from), see(to)];
        if (Math.min(a.depth, b.depth) < nearest) return;
        const rings = Math.round(Math.hypot(...plus(to, from, -1)) * (animal?.rings ?? 0));
        const paint = () => {
            pen.save();
            pen.beginPath();
            outline(a, ra, b, rb);
            pen.fillStyle = shading(a, b, Math.max(ra, rb), colour);
            pen.fill();
            if (animal && rings > 1) {
                const gap = Math.hypot(b.x - a.x, b.y - a.y) / rings;
                pen.clip();
                pen.beginPath();
                pen.moveTo(a.x, a.y);
                pen.lineTo(b.x, b.y);
                pen.setLineDash([0.36 * gap, 0.64 * gap]);
                pen.lineDashOffset = -0.32 * gap;
                pen.lineWidth = 3 * Math.max(ra * a.scale, rb * b.scale);
                pen.strokeStyle = shading(a, b, Math.max(ra, rb), animal.marks);
                pen.stroke();
            }
            pen.restore();
        };
        layers.push({ depth: (a.depth + b.depth) / 2 - (ra + rb) / 2, paint });
    }

    /** @type {(centre: Point, radius: number, colour: Colour) => void} */
    const addBall = (centre, radius, colour) => addLimb(centre, radius, plus(centre, axes[0], 1e-4), radius, colour);

    /** @type {(points: Point[]) => boolean} */
    function trace(points) {
        const seen = points.map(see);
        pen.beginPath();
        for (const { x, y } of seen) pen.lineTo(x, y);
        pen.closePath();
        return seen.every(({ depth }) => depth > nearest);
    }

    /** @type {(corners: Point[], colour: Colour) => void} */
    function paintPolygon(corners, colour) {
        const normal = unit(cross(plus(corners[2], corners[0], -1), plus(corners[3], corners[1], -1)));
        const facing = Math.sign(dot(normal, plus(eye, corners[0], -1)));
        if (!trace(corners)) return;
        pen.fillStyle = pen.strokeStyle = css(colour, 0.78 + 0.38 * Math.max(-0.3, facing * dot(normal, sun)));
        pen.lineWidth = 1;
        pen.fill();
        pen.stroke();
    }

    function paintWorld() {
        const isUnder = life.water !== null && camera.target[2] < life.water - 0.5;
        const horizon = canvas.height / 2 - Math.tan(camera.pitch) * focus;
        const backdrop = pen.createLinearGradient(0, horizon - 0.25 * focus, 0, horizon + 0.25 * focus);
        const land = life.water !== null && life.water > 0 ? ["#a9d3d8", "#4b9fb5"] : ["#c9cb84", "#86a94e"];
        const colours = isUnder ? ["#4fb6cc", "#2a8aab", "#2d85a2", "#5f9c9c"] : ["#6aa3e0", "#f7e6c7", ...land];
        [0, 0.5, 0.53, 1].forEach((place, i) => backdrop.addColorStop(place, colours[i]));
        pen.fillStyle = backdrop;
        pen.fillRect(0, 0, canvas.width, canvas.height);

        // Tufts on the ground, or bubbles in the water, show how fast it goes.
        const cell = Math.ceil(camera.distance / 8) * 1.5;
        for (let i = 0; i < 625; i++) {
            const [x, y] = [i % 25, Math.floor(i / 25)].map((n, axis) => n - 12 + Math.floor(camera.target[axis] / cell));
            const chance = (/** @type {number} */ salt) => Math.abs(Math.sin(12.99 * x + 78.23 * y + salt) * 43758.5) % 1;
            const height = isUnder ? chance(3) * (life.water ?? 0) : groundLevel;
            const at = see([cell * (x + chance(1)), cell * (y + chance(2)), height]);
            if (at.depth < nearest) continue;
            pen.beginPath();
            pen.ellipse(at.x, at.y, (isUnder ? 0.04 : 0.12 * cell) * at.scale, 0.035 * at.scale, 0, 0, 2 * Math.PI);
            pen.fillStyle = isUnder ? "#ffffff70" : chance(4) < 0.5 ? "#4f7d3345" : "#e3d69a60";
            pen.fill();
        }
        const relief = life.relief.map((polygon) => ({ ...polygon, depth: see(middle(polygon.corners)).depth }));
        for (const { corners, colour } of relief.sort((a, b) => b.depth - a.depth)) paintPolygon(corners, colour);
    }

    /** @type {(animal: Animal) => void} */
    function addAnimal(animal) {
        const fall = (/** @type {Point} */ point) => see(plus(point, sun, (groundLevel - point[2]) / sun[2]));
        pen.beginPath();
        for (const { ends, radii, colour } of animal.sticks) {
            const [from, to] = ends.map((index) => pointAt(frame, index));
            const [a, b] = [fall(from), fall(to)];
            if (life.relief.length === 0 && Math.min(a.depth, b.depth) > nearest) outline(a, radii[0] / 2, b, radii[1] / 2);
            addLimb(from, radii[0], to, radii[1], colour, animal);
        }
        pen.fillStyle = "#14244048";
        pen.fill();

        const head = pointAt(frame, animal.head);
        const ahead = unit(plus(plus(head, middle(bodyAt(frame, animal)), -1), [1e-3, 0, 0]));
        const side = unit(cross([0, 1e-3, 1], ahead));
        addLimb(head, 1.08 * animal.size, plus(head, ahead, animal.size), 0.6 * animal.size, animal.skin);
        for (const hand of [-0.6, 0.6]) {
            const socket = plus(head, plus(plus(cross(ahead, side), side, hand), ahead, 0.4), 0.95 * animal.size);
            const ball = 0.05 + 0.28 * animal.size;
            addBall(socket, ball, [255, 253, 244]);
            addBall(plus(socket, unit(plus(plus(ahead, side, hand), axes[2], -1.2)), 0.6 * ball), 0.55 * ball, [23, 20, 28]);
        }
    }

    /** @type {(thing: Thing) => void} */
    function addThing({ point, centre, radius, colour, faces }) {
        const at = point === null ? centre : pointAt(frame, point);
        const [x, y] = point === null ? [[1, 0, 0], [0, 1, 0]] : [1, 2].map((i) => plus(pointAt(frame, point + i), at, -1));
        if (radius > 0) addBall(at, radius, colour);
        for (const face of faces) {
            const corners = face.corners.map((own) => plus(plus(plus(at, x, own[0]), y, own[1]), cross(x, y), own[2]));
            layers.push({ depth: see(middle(corners)).depth, paint: () => paintPolygon(corners, face.colour) });
        }
    }

    /** @type {(spot: Spot) => void} */
    function addSpot({ isRing, keys }) {
        const [, centre, radius, colour] = keys.reduce((last, key) => (key[0] <= frame ? key : last));
        if (!isRing && radius > 0) addBall(centre, radius, colour);
        if (!isRing) return;
        const turns = Array.from({ length: 64 }, (_, i) => (i * Math.PI) / 32);
        if (!trace(turns.map((turn) => plus(centre, [Math.cos(turn), Math.sin(turn), 0], radius)))) return;
        pen.strokeStyle = css(colour);
        pen.lineWidth = 0.1 * see(centre).scale;
        pen.stroke();
    }

    let lastTime = 0;
    /** @type {(time: number) => void} */
    function draw(time) {
        const seconds = Math.min(0.1, (time - lastTime) / 1000);
        lastTime = time;
        if (isPlaying) frame = frame >= life.frames - 1 ? 0 : Math.min(frame + seconds * rate, life.frames - 1);
        const lag = plus(centreAt(frame), camera.target, -1);
        camera.target = plus(camera.target, lag, Math.hypot(...lag) > 2 * reach ? 1 : Math.min(1, 8 * seconds));
        slider.valueAsNumber = frame;
        find("output").textContent = `${(frame / rate).toFixed(1)} s`;

        canvas.width = canvas.clientWidth * Math.min(devicePixelRatio, 2);
        canvas.height = canvas.clientHeight * Math.min(devicePixelRatio, 2);
        aim();
        paintWorld();
        layers = [];
        life.spots.forEach(addSpot);
        life.things.forEach(addThing);
        life.animals.forEach(addAnimal);
        for (const { paint } of layers.sort((a, b) => b.depth - a.depth)) paint();
        requestAnimationFrame(draw);
    }

    /** @type {(plays: boolean) => void} */
    function play(plays) {
        isPlaying = plays;
        find("#play").textContent = plays ? "Pause" : "Play";
    }

    /** @type {(factor: number) => void} */
    function zoom(factor) {
        camera.distance = Math.max(1, Math.min(300, camera.distance * factor));
    }

    /** @type {Map<number, PointerEvent>} */
    const fingers = new Map();
    canvas.onpointerdown = (event) => {
        fingers.set(event.pointerId, event);
        canvas.setPointerCapture(event.pointerId);
    };
    canvas.onpointerup = canvas.onpointercancel = (event) => fingers.delete(event.pointerId);
    canvas.onpointermove = (event) => {
        const last = fingers.get(event.pointerId);
        if (!last) return;
        fingers.set(event.pointerId, event);
        const other = [...fingers.values()].find((finger) => finger !== event);
        if (other) {
            const gap = (/** @type {PointerEvent} */ one) => Math.hypot(one.x - other.x, one.y - other.y) + 1;
            zoom(gap(last) / gap(event));
        } else {
            camera.yaw -= (event.x - last.x) / 150;
            camera.pitch = Math.max(0.03, Math.min(1.5, camera.pitch + (event.y - last.y) / 200));
        }
    };
    canvas.onwheel = (event) => {
        event.preventDefault();
        zoom(event.deltaY > 0 ? 1.12 : 1 / 1.12);
    };
    slider.max = String(life.frames - 1);
    slider.oninput = () => {
        frame = slider.valueAsNumber;
        play(false);
    };
    find("#play").onclick = () => play(!isPlaying);
    // Where the clipboard is closed to the page, the text is at least selected.
    find("#copy").onclick = () => {
        getSelection()?.selectAllChildren(find("code"));
        navigator.clipboard?.writeText(find("code").textContent ?? "").then(() => (find("#copy").textContent = "Copied"), () => {});
    };
    requestAnimationFrame(draw);
})();
