/** Tells the person who runs the gateway of a fault that no call's result shows. */
export type Report = (message: string) => void;

/** Has the form of a command's messages, which `verify` passes over. Unlike a plain write, it survives a broken stderr. */
export const reportToStderr: Report = (message) => console.error(`yamkit: ${message}`);
