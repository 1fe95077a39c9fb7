// The page that `convert --to html` writes, opened as a file.
import assert from "node:assert/strict";
import { statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { eventually, phasmid, root, scratch, visitor } from "./support.js";

const phone = { viewport: { width: 390, height: 760 }, deviceScaleFactor: 2, hasTouch: true, offline: true };

async function share(t, ...input) {
    const file = join(scratch, "page.html");
    phasmid("convert", ...input, "--to", "html", "-o", file);
    const page = await (await visitor(t, phone)).newPage();
    await page.goto(`file://${file}`);
    return { page, bytes: statSync(file).size };
}

test("a page of a 20 s life is under 2 MB, and its positions are those of the trace", async (t) => {
    const input = [join(root, "experiments/champions.gen"), "--pick", "Galloper", "--set", "trial.duration=20"];
    const { page, bytes } = await share(t, ...input);
    assert.ok(bytes < 2e6);
    const { points } = JSON.parse(await page.locator("canvas").getAttribute("data-life"));
    const recorded = [...new Float64Array(Uint8Array.from(Buffer.from(points, "base64")).buffer)];
    const [heading, ...rows] = phasmid("trace", ...input, "--parts").trim().split("\n").map((line) => line.split(","));
    const traced = rows.flatMap((row) => row.filter((_, i) => /^p\d+[xyz]$/.test(heading[i])).map(Number));
    assert.ok(traced.length > 1200 * 3);
    assert.deepEqual(recorded.map((x) => x + 0), traced.map((x) => x + 0));
});

test("a large body's page is under 2 MB too", async (t) => {
    assert.ok((await share(t, "X".repeat(150))).bytes < 2e6);
});

test("on a phone it plays, pauses, scrubs and orbits, and a user's text stays text", async (t) => {
    const name = '</script><img src=x onerror="alert(1)">';
    const genotype = "//0\n# </code></pre><script>\np:\np:1\np:1,1\nj:0,1\nj:1,2\nn:d=Sin\nn:j=1,d=@\nc:1,0,0.3\n";
    writeFileSync(join(scratch, "odd.gen"), `org:\nname:${name}\nauthor:<b>Bo</b>\ngenotype:~\n${genotype}~\n`);
    const { page } = await share(t, "odd.gen");
    assert.deepEqual(await page.locator("h1, #author, code").allTextContents(), [name, "by <b>Bo</b>", genotype]);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);

    const clock = () => page.locator("output").textContent();
    await eventually(async () => parseFloat(await clock()) > 0.2);
    await page.locator("#play").tap();
    assert.equal(await page.locator("#play").textContent(), "Play");
    await page.locator("input").fill("600");
    await eventually(async () => (await clock()) === "10.0 s");

    const picture = () => page.locator("canvas").screenshot();
    const still = await eventually(async () => {
        const one = await picture();
        return one.equals(await picture()) && one;
    });
    await page.mouse.move(100, 200);
    await page.mouse.down();
    await page.mouse.move(250, 240);
    await eventually(async () => !still.equals(await picture()));
});

test("a report plays its champion", async (t) => {
    phasmid("run", "walk.toml", "--set", "search.evaluations=100", "-o", "run");
    phasmid("report", "run", "-o", "report.html");
    const page = await (await visitor(t)).newPage();
    await page.goto(`file://${join(scratch, "report.html")}`);
    await page.locator("iframe").scrollIntoViewIfNeeded();
    await eventually(async () => parseFloat(await page.frameLocator("iframe").locator("output").textContent()) > 0.2);
});
