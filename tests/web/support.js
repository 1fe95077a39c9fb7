// A plain file server on the loopback interface, headless Chromium, and the native program.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { after } from "node:test";
import { chromium } from "playwright-core";

export const root = join(import.meta.dirname, "../..");
export const scratch = mkdtempSync(join(tmpdir(), "phasmid-web-"));

const types = { ".html": "text/html", ".js": "text/javascript" };
const server = createServer((request, response) => {
    const path = new URL(request.url, "http://localhost").pathname.replace(/\/$/, "/index.html");
    const file = path.startsWith("/pins/") ? join(root, "build/web-objects", path.slice(6)) : join(root, "build/web", path);
    if (!existsSync(file)) return response.writeHead(404).end();
    response.writeHead(200, { "Content-Type": types[extname(file)] ?? "application/octet-stream" }).end(readFileSync(file));
});
await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
export const site = `http://127.0.0.1:${server.address().port}/`;

export const browser = await chromium.launch({
    executablePath: execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
});

after(async () => {
    await browser.close();
    server.close();
    rmSync(scratch, { recursive: true });
});

export function phasmid(...words) {
    return execFileSync(join(root, "build/phasmid"), words, { cwd: scratch, encoding: "utf8", maxBuffer: 1e9, stdio: "pipe" });
}

/** Returns the first value that is true. */
export async function eventually(look) {
    const deadline = Date.now() + 120_000;
    for (;;) {
        const value = await look();
        if (value) return value;
        if (Date.now() > deadline) throw new Error(`this never came true: ${look}`);
        await new Promise((resolve) => setTimeout(resolve, 100));
    }
}

/** A browser profile for one test, which fails if a page throws or asks for anything that is not the site's. */
export async function visitor(test, options = {}) {
    const context = await browser.newContext({ viewport: { width: 900, height: 560 }, ...options });
    const faults = [];
    context.setDefaultTimeout(120_000);
    // Pickers are caught only once there is a listener, and that takes a moment.
    context.on("page", (page) => page.on("filechooser", () => {}));
    context.on("weberror", (error) => faults.push(error.error().message));
    context.on("request", (request) => /^(blob|data|file):/.test(request.url()) || request.url().startsWith(site) || faults.push(request.url()));
    test.after(async () => {
        await context.close();
        assert.deepEqual(faults, []);
    });
    return context;
}
