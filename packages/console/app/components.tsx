import { type ReactNode, useEffect, useId, useRef, useState } from "react";

/** What a page shows when it has nothing else to. */
export function Empty({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div className="empty">
      <h1>{title}</h1>
      {children}
    </div>
  );
}

/** An entry in the side bar's list. */
export function Item(props: {
  href: string;
  isCurrent: boolean;
  title: string;
  detail: string;
  badge?: ReactNode;
}): ReactNode {
  return (
    <li>
      <a className="item" href={props.href} aria-current={props.isCurrent ? "page" : undefined}>
        <strong>{props.title}</strong>
        {props.badge}
        <small>{props.detail}</small>
      </a>
    </li>
  );
}

interface FormDialogProps {
  readonly title: string;
  /** The label of the button that submits it. */
  readonly action: string;
  readonly children: ReactNode;
  /** The dialog closes when this resolves, and shows its error if not. */
  readonly onSubmit: (field: (name: string) => string) => Promise<unknown>;
  readonly onClose: () => void;
}

/** A modal form. */
export function FormDialog({ title, action, children, onSubmit, onClose }: FormDialogProps): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  const [state, setState] = useState<{ isBusy?: boolean; error?: string }>({});
  useEffect(() => dialog.current?.showModal(), []);

  const submit = (form: HTMLFormElement) => {
    const data = new FormData(form);
    setState({ isBusy: true });
    onSubmit((name) => (data.get(name) as string | null)?.trim() ?? "").then(
      () => dialog.current?.close(),
      (error: Error) => setState({ error: error.message }),
    );
  };
  return (
    <dialog ref={dialog} aria-labelledby={heading} onClose={onClose}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          if (!state.isBusy) submit(event.currentTarget);
        }}
      >
        <h2 id={heading}>{title}</h2>
        {children}
        {state.error && (
          <p role="alert" className="error">
            {state.error}
          </p>
        )}
        <div className="actions">
          <button type="button" onClick={() => dialog.current?.close()}>
            Cancel
          </button>
          <button type="submit" className="primary" aria-busy={state.isBusy}>
            {state.isBusy ? "Working…" : action}
          </button>
        </div>
      </form>
    </dialog>
  );
}
