// A formula's explanations and errors.
/** @type {import("./index.js").Strings} */
export default {};
