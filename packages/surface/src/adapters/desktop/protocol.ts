import type { LiveFrame, ObserveOptions, RawInput, SurfaceAction, SurfaceView } from "@yamkit/core";

/** A picture of an application's windows. */
export type Picture = LiveFrame & { readonly kind: "image" };

/** What a session asks of its helper process. */
export type HelperMethods = {
  /** The names of the running applications. */
  list(): string[];
  /** Takes the application with this name or one of these ids, and gives whether it has a window yet. */
  find(wanted: { readonly name?: string | undefined; readonly pids?: readonly number[] }): boolean;
  observe(options: ObserveOptions): SurfaceView;
  /** Gives what was typed into password fields. */
  act(action: SurfaceAction): string[];
  /** Without `isForPerson`, the application must be in front, so that the picture shows no other. */
  picture(options: { readonly element?: string | undefined; readonly isForPerson?: boolean }): Picture;
  /** Gives what the person typed into password fields. */
  input(input: RawInput): string[];
};
