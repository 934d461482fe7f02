// What the page and the program give each other. Only the type checker reads this file.

/**
 * A place on the canvas, from (0, 0) at its top left to (1, 1), or the lean of a stick.
 * @typedef {{x: number, y: number}} Point
 */

/**
 * @typedef {object} Shape
 * @property {number} width The canvas's, in its own pixels.
 * @property {number} height
 * @property {number} density Those pixels to a CSS pixel.
 * @property {boolean} handheld Whether the main pointer is a finger.
 * @property {Record<string, string>} labels What the keyboard's layout prints on each key.
 */

/**
 * As input::GamepadState.
 * @typedef {object} GamepadReading
 * @property {boolean[]} buttons
 * @property {Point} leftStick
 * @property {Point} rightStick
 * @property {number} leftTrigger
 * @property {number} rightTrigger
 */

/** @typedef {"landed" | "moved" | "lifted" | "cancelled"} Contact */

/**
 * Something that has happened. A key goes by its name in the settings file.
 * @typedef {{type: "key", name: string, down: boolean, shift?: boolean, repeated?: boolean}
 *   | {type: "text", text: string}
 *   | {type: "pointer"} & Point
 *   | {type: "touch", finger: number, contact: Contact} & Point
 *   | {type: "gamepad", index: number, reading: GamepadReading | null}
 *   | {type: "file", name: string, content: Uint8Array}
 *   | {type: "shape"} & Shape
 *   | {type: "focusLost"}} Report
 */

/**
 * @typedef {object} Start
 * @property {string} folder Where the profile's files lie.
 * @property {Shape} shape
 * @property {string[][]} parameters The names and values in the address.
 * @property {string | null} played The mode that was being played before a reload, or "" for none.
 *   It is null if the address has not been acted on yet.
 */

/**
 * Its place is in CSS pixels, from the canvas's top left.
 * @typedef {Point & {name: string, value: string, lit: boolean, width: number, height: number}} Widget
 */

/**
 * @typedef {object} Probe
 * @property {string} screen
 * @property {string} notice The headline and the cause of the trouble that is being told.
 * @property {string} phase
 * @property {number} day
 * @property {number} actions Those that are left of the day's work.
 * @property {number} tick
 * @property {string} seed
 * @property {string} hash
 * @property {Record<string, string>} saves The hash of each mode's saved run.
 * @property {Point | null} nearestRaider In CSS pixels.
 * @property {Widget[]} widgets
 */

/**
 * The part of Emscripten's file system that the page uses.
 * @typedef {object} FileSystem
 * @property {(path: string) => void} mkdirTree
 * @property {(path: string) => string[]} readdir
 * @property {(path: string) => {mode: number, ino: number}} stat
 * @property {(mode: number) => boolean} isDir
 * @property {(path: string) => Uint8Array} readFile
 * @property {(path: string, content: Uint8Array) => void} writeFile
 */

/**
 * The compiled game, whose functions are in exports.cpp. Times are those of performance.now().
 * @typedef {object} Program
 * @property {(start: Start) => void} start
 * @property {(time: number, report: Report) => void} report
 * @property {(time: number) => void} frame
 * @property {() => void} store
 * @property {(headline: string, cause: string, remedy: string) => void} tell
 * @property {(on: boolean) => void} setFullScreen
 * @property {() => Probe} probe
 * @property {FileSystem} FS
 * @property {{currentCtx: {audioCtx: AudioContext} | null}} AL
 * @property {Page} page
 */

/**
 * What the program may ask of the page.
 * @typedef {object} Page
 * @property {(name: string) => ImageData} decodePicture
 * @property {(name: string, content: string) => void} download
 * @property {() => void} pickFile
 * @property {() => void} keepFiles
 * @property {(title: string) => void} setTitle
 * @property {(on: boolean) => void} setFullScreen
 * @property {(mode: string) => void} notePlayed
 */

export {};
