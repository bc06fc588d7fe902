// For code that finds elements in a view by itself, as flows do.
export { faultOf, judge } from "../session/check.ts";
export { fitting } from "../session/cursors.ts";
export { isDistinctive } from "../session/secrets.ts";
export { mapTexts, textsIn } from "../session/values.ts";
export { CHECKS, READS } from "../tools/arguments.ts";
export { plainly } from "./find.ts";
export { identityOf, labelOf, labelsOf } from "./identity.ts";
export { mention, quote } from "./quote.ts";
export { inRow } from "./refs.ts";
export { isCell, isControl, isField, isRow } from "./roles.ts";
export { ancestorsOf, contains, type Part, perScene, Scene } from "./scene.ts";
