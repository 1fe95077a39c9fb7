// What the scripts use of phasmid.js, which Emscripten writes.
export interface FileSystem {
    chdir(path: string): void;
    isFile(mode: number): boolean;
    mkdirTree(path: string): void;
    readdir(path: string): string[];
    readFile(path: string): Uint8Array<ArrayBuffer>;
    stat(path: string): { mode: number; ino: number };
    writeFile(path: string, bytes: Uint8Array): void;
}

export interface Program {
    FS: FileSystem;
    GL: { registerContext(context: WebGL2RenderingContext, attributes: object): number; makeContextCurrent(handle: number): void };
    HEAPU8: Uint8Array;
    _malloc(size: number): number;
    _free(address: number): void;
    _phasmid_receive(address: number, topicSize: number, size: number, ...numbers: number[]): void;
}

export default function create(options: object): Promise<Program>;
