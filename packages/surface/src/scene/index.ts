// For code that finds elements in a view by itself, as flows do.
export { normalizeText } from "./find.ts";
export { takeWithinBytes } from "./byte-budget.ts";
export { identityOf, getRowLabel, labelsOf } from "./identity.ts";
export { findConditionFault, isAboutTarget, judge } from "./judge.ts";
export { describeNode, quote } from "./quote.ts";
export { formatRowSuffix } from "./refs.ts";
export { isCell, isControl, isField, isRow } from "./roles.ts";
export { listAncestors, contains, type SceneNode, memoizePerScene, Scene } from "./scene.ts";
