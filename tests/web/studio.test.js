// Drives the browser studio as a user would.
import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { deflateSync, gzipSync } from "node:zlib";
import { eventually, phasmid, root, scratch, site, visitor } from "./support.js";

const clipboard = { permissions: ["clipboard-read", "clipboard-write"] };
const linkTo = (pool) => `${site}#creature=${deflateSync(pool).toString("base64url")}`;
const poolOf = (fields) => `# Phasmid gene pool, format 2\n\norg:\n${fields}\n`;

async function open(context, address = site) {
    const page = await context.newPage();
    await page.goto(address);
    await started(page);
    return page;
}

const started = (page) => page.locator("#status").waitFor({ state: "hidden" });
const titled = (page, pattern) => eventually(async () => pattern.exec(await page.title()));
const told = (page, pattern) => eventually(async () => pattern.test(await page.locator("output").textContent()));

async function press(page, ...keys) {
    for (const key of keys) await page.keyboard.press(key);
}

async function write(page, genotype) {
    await press(page, "Control+1", "Control+a");
    await page.keyboard.type(genotype);
    await titled(page, /\* - Phasmid$/);
}

let saves = 0;
/** Returns the path of the download. */
async function save(page) {
    const download = page.waitForEvent("download");
    await press(page, "Control+Shift+s");
    await page.keyboard.type(`saved${++saves}.gen`);
    await press(page, "Enter");
    const path = join(scratch, (await download).suggestedFilename());
    await (await download).saveAs(path);
    return path;
}

const measured = (path) => JSON.parse(phasmid("eval", path, "--json"));
const genotypeIn = (path) => /^genotype:(?:~\n)?(.*?)~?$/m.exec(readFileSync(path, "utf8"))[1];

test("the site takes at most 6 MB compressed", () => {
    const folder = join(root, "build/web");
    assert.ok(readdirSync(folder).reduce((sum, name) => sum + gzipSync(readFileSync(join(folder, name))).length, 0) <= 6e6);
});

test("a first visit shows a creature that moves, and editing a gene changes it", async (t) => {
    const page = await open(await visitor(t));
    const stage = () => page.screenshot({ clip: { x: 400, y: 160, width: 480, height: 120 } });
    await titled(page, /^Hunter - /);
    const first = await stage();
    await eventually(async () => !first.equals(await stage()));
    await write(page, "X(X,X)");
    await press(page, "ArrowLeft", "ArrowLeft");
    await page.keyboard.type("?");
    await titled(page, /\(invalid\)/);
    await press(page, "Backspace", "Shift+L");
    assert.equal(genotypeIn(await save(page)), "X(X,LX)");
});

test("every pinned scene has the hash that it has natively", async (t) => {
    const page = await (await visitor(t)).newPage();
    await page.goto(`${site}worker.js`);
    const lines = await page.evaluate(async () => {
        const printed = [];
        await (await import("/pins/phasmid_web_pins.js")).default({ print: (line) => printed.push(line.split(" ")) });
        return printed;
    });
    assert.ok(lines.length > 20);
    assert.deepEqual(lines.filter(([, pinned, own]) => pinned !== own), []);
});

test("a run in the workers ends with the champion of the native program", async (t) => {
    const page = await open(await visitor(t));
    const experiment = join(scratch, "brief.toml");
    writeFileSync(experiment, "extends = 'walk.toml'\nsearch = {evaluations = 900, stages = false}\ntrial.duration = 3.0\n");
    const picker = page.waitForEvent("filechooser");
    await press(page, "Control+o");
    await (await picker).setFiles(experiment);
    await page.waitForTimeout(2000);
    await press(page, "F5");
    phasmid("run", experiment, "-o", "native");
    const best = readFileSync(join(scratch, "native/best.gen"), "utf8");
    await titled(page, new RegExp(`^brief-1 #${/^num:(\d+)/m.exec(best)[1]} `));
    assert.equal(genotypeIn(await save(page)), genotypeIn(join(scratch, "native/best.gen")));
});

test("evolving improves a creature, and a reload in the middle keeps the champion", async (t) => {
    const page = await open(await visitor(t));
    await press(page, "F5");
    await eventually(async () => Number(/^walk-1 #(\d+)/.exec(await page.title())?.[1]) > 800);
    const shown = measured(await save(page));
    assert.ok(shown.speed > 0.1);
    await page.reload();
    await started(page);
    await titled(page, /^creature \d+\*/);
    assert.ok(measured(await save(page)).fitness >= shown.fitness);
});

test("a creature goes from native to a link, to a download, and back unchanged", async (t) => {
    const name = "</script> Żuk";
    const native = join(scratch, "native.gen");
    const settings = "phasmid_settings:~\ndefaults = 5\nworld.gravity = 3.7~";
    writeFileSync(native, Buffer.from(`\uFEFF${poolOf(`name:${name}\ngenotype:XX[Sin][|,-1:0.3]X[Sin,t:1][@,-1:0.2]\nauthor:Zoë\n${settings}`)}`, "utf16le"));
    const sender = await open(await visitor(t, clipboard));
    const picker = sender.waitForEvent("filechooser");
    await press(sender, "Control+o");
    await (await picker).setFiles(native);
    await titled(sender, /Żuk/);
    await press(sender, "Control+Shift+l");
    await told(sender, /copied/);
    const link = await sender.evaluate(() => navigator.clipboard.readText());
    await sender.close();

    const receiver = await open(await visitor(t), link);
    await eventually(async () => (await receiver.title()) === `${name} - Phasmid`);
    const download = await save(receiver);
    assert.deepEqual(measured(download), measured(native));
    assert.match(readFileSync(download, "utf8"), /^author:Zoë$/m);
});

test("Save downloads a file that was dropped on the page and edited", async (t) => {
    const page = await open(await visitor(t));
    await page.evaluate(() => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File(["XX"], "mine.txt"));
        window.dispatchEvent(new DragEvent("drop", { dataTransfer }));
    });
    await titled(page, /^mine/);
    await write(page, "XXL");
    const download = page.waitForEvent("download");
    await press(page, "Control+s");
    assert.equal(readFileSync(await (await download).path(), "utf8"), "XXL\n");
});

test("a bad link gives a message, and no link replaces unsaved work", async (t) => {
    const page = await open(await visitor(t));
    await write(page, "XXX");
    const good = linkTo(poolOf("name:Guest\ngenotype:X(X,X)"));
    for (const [link, message] of [
        [good.slice(0, -6), /cut short/],
        [linkTo("X".repeat(50e6)), /more than 256 KB/],
        [`${site}#<script>alert(1)</script>`, /holds no creature/],
        [linkTo(poolOf("genotype:X(Z")), /`Z` is not a gene/],
        [linkTo(poolOf("genotype:X\nphasmid_settings:trial.settle = 5000")), /at most 20 seconds/],
        [good, /in the Gallery/],
    ]) {
        await page.goto(link);
        await told(page, message);
    }
    assert.equal(genotypeIn(await save(page)), "XXX");
});

test("two tabs each keep their own work through a reload, pasted or typed", async (t) => {
    const context = await visitor(t, { ...clipboard, deviceScaleFactor: 1.5 });
    const first = await open(context);
    await write(first, "XLX");
    await first.waitForTimeout(2000);
    const second = await open(context);
    await second.evaluate(() => navigator.clipboard.writeText("X(X,,X)"));
    await press(second, "Control+v");
    await second.waitForTimeout(4000);
    for (const [page, genotype] of [[second, "X(X,,X)"], [first, "XLX"]]) {
        await page.reload();
        await started(page);
        assert.equal(await page.evaluate(() => document.querySelector("canvas").width), 1350);
        assert.equal(genotypeIn(await save(page)), genotype);
        await page.close();
    }
});

test("a browser without WebGL 2 is told so", async (t) => {
    const context = await visitor(t);
    await context.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
    const page = await context.newPage();
    await page.goto(site);
    assert.match(await page.locator("#status").textContent(), /needs WebGL 2/);
});
