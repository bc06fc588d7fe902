// For code that finds elements in a view by itself, as flows do.
export { plainly } from "./find.ts";
export { fitting } from "./fitting.ts";
export { identityOf, labelOf, labelsOf } from "./identity.ts";
export { faultOf, isAboutTarget, judge } from "./judge.ts";
export { mention, quote } from "./quote.ts";
export { inRow } from "./refs.ts";
export { isCell, isControl, isField, isRow } from "./roles.ts";
export { ancestorsOf, contains, type Part, perScene, Scene } from "./scene.ts";
