// The program's files live in memory. What the user opens is copied there, and what it saves becomes a download.

/** @typedef {import("./phasmid.js").FileSystem} FileSystem */

const workFolder = "/downloads";
const mostBytes = 256 * 2 ** 20;

/**
 * Returns a function that gives the files of a folder which have been written since its last call.
 * The program writes each as a new file and renames it, so a change shows in its inode.
 * @param {FileSystem} fs @param {string} folder
 */
export function watchFolder(fs, folder) {
    const seen = new Set();
    function look() {
        const names = fs.readdir(folder).filter((name) => !name.startsWith("."));
        const files = names.map((name) => ({ name, ...fs.stat(`${folder}/${name}`) })).filter(({ mode }) => fs.isFile(mode));
        const written = files.filter(({ name, ino }) => !seen.has(`${ino} ${name}`));
        for (const { name, ino } of written) seen.add(`${ino} ${name}`);
        return written.map(({ name }) => ({ name, bytes: fs.readFile(`${folder}/${name}`) }));
    }
    look();
    return look;
}

export class Files {
    #fs;
    #send;
    /** Save writes where a file was opened, so those folders are watched too. */
    #watches;
    #openings = 0;

    /** @param {FileSystem} fs @param {import("./program.js").Send} send */
    constructor(fs, send) {
        this.#fs = fs;
        this.#send = send;
        fs.mkdirTree(workFolder);
        fs.chdir(workFolder);
        this.#watches = [watchFolder(fs, workFolder)];
    }

    downloadSaved() {
        for (const { name, bytes } of this.#watches.flatMap((written) => written())) {
            const link = Object.assign(document.createElement("a"), { download: name, href: URL.createObjectURL(new Blob([bytes])) });
            link.click();
            setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
        }
    }

    /** @param {boolean} isFolder */
    pick(isFolder) {
        const picker = /** @type {HTMLInputElement} */ (document.querySelector("input"));
        Object.assign(picker, { value: "", webkitdirectory: isFolder });
        picker.onchange = () => this.open([...(picker.files ?? [])], isFolder);
        // A browser shows it only just after a click or a plain key.
        if (navigator.userActivation.isActive) picker.click();
        else this.#send("notice", "This browser opens files only from the File menu.", 1);
    }

    /** @param {File[]} files @param {boolean} isFolder */
    async open(files, isFolder) {
        const folder = `/opened/${++this.#openings}`;
        const wanted = isFolder ? files.filter((file) => /^[^/]+\/[^/]+\.(gen|txt)$/i.test(file.webkitRelativePath)) : files;
        try {
            if (wanted.reduce((sum, file) => sum + file.size, 0) > mostBytes) throw new Error("they take more than 256 MB");
            this.#fs.mkdirTree(folder);
            for (const file of wanted) this.#fs.writeFile(`${folder}/${file.name}`, new Uint8Array(await file.arrayBuffer()));
        } catch (error) {
            return this.#send("notice", `These files cannot be opened: ${/** @type {Error} */ (error).message}`, 1);
        }
        this.#watches.push(watchFolder(this.#fs, folder));
        for (const path of isFolder ? [folder] : wanted.map((file) => `${folder}/${file.name}`)) this.#send("open", path);
    }
}
