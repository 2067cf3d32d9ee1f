// The errors and notes of reading pasted text and checking a printed table.
/** @type {import("./index.js").Strings} */
export default {};
