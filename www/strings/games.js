// The explanations and errors of the games beyond the two-player interval ones.
/** @type {import("./index.js").Strings} */
export default {};
