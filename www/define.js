// import "gamedp/element"
import { define } from "./element.js";

define();
