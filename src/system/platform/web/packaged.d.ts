// packaged.d.ts: for the type checker, what packaging/page.py puts in front of these scripts.

/** The enums of platform/input.h. */
declare const EVENT: Record<string, number>, KEY: Record<string, number>, MODIFIER: Record<string, number>,
    MOUSE: Record<string, number>;

/** Emscripten's entry point. */
declare function runSouthpaw(settings: object): Promise<unknown>;
