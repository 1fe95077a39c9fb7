// How soon the browser studio starts, and how fast one of its workers evolves against one native thread.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { eventually, phasmid, scratch, site, visitor } from "../tests/web/support.js";

/** Runs in the page. Drawing in software would take both cores, so it draws seldom. */
function watchJobs() {
    const largestOrder = 1e6; // The job that concludes a run is larger, as it holds the record.
    Object.defineProperty(navigator, "hardwareConcurrency", { value: 1 });
    window.requestAnimationFrame = (draw) => setTimeout(() => draw(performance.now()), 500);
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (job, ...rest) {
        if (window.isTiming) window.began ??= performance.now();
        if (job.length > largestOrder) window.seconds ??= (performance.now() - window.began) / 1000;
        post.call(this, job, ...rest);
    };
}

test("a first visit", async (t) => {
    const page = await (await visitor(t, { viewport: { width: 1280, height: 720 } })).newPage();
    await page.goto(site);
    await page.locator("#status").waitFor({ state: "hidden" });
    await page.screenshot();
    t.diagnostic(`it is drawn after ${((await page.evaluate(() => performance.now())) / 1000).toFixed(1)} s`);
});

async function secondsInBrowser(t, experiment) {
    const context = await visitor(t);
    await context.addInitScript(watchJobs);
    const page = await context.newPage();
    await page.goto(site);
    await page.locator("#status").waitFor({ state: "hidden" });
    const picker = page.waitForEvent("filechooser");
    await page.keyboard.press("Control+o");
    await (await picker).setFiles(experiment);
    await page.waitForTimeout(5000);
    await page.evaluate(() => (window.isTiming = true));
    await page.keyboard.press("F5");
    const seconds = await eventually(() => page.evaluate(() => window.seconds));
    await page.close();
    return seconds;
}

// The two take turns, as a shared machine's speed wanders.
for (const name of ["walk", "hunt"]) {
    test(name, async (t) => {
        const experiment = join(scratch, `${name}-brief.toml`);
        writeFileSync(experiment, `extends = '${name}.toml'\nsearch.evaluations = 6000\n`);
        const ratios = [];
        for (let turn = 0; turn < 5; ++turn) {
            phasmid("run", experiment, "--threads", "1", "-o", `${name}-${turn}`);
            const native = JSON.parse(readFileSync(join(scratch, `${name}-${turn}`, "summary.json"))).seconds;
            ratios.push(native / (await secondsInBrowser(t, experiment)));
        }
        const [least, , median, , most] = ratios.sort((a, b) => a - b).map((ratio) => ratio.toFixed(2));
        t.diagnostic(`${median} times as fast (${least} to ${most})`);
    });
}
