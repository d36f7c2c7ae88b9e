import type { PropsWithChildren } from "react";

export function Alert({ children }: PropsWithChildren) {
  return (
    <p className="alert" role="alert">
      {children}
    </p>
  );
}

export function Working({ children }: PropsWithChildren) {
  return (
    <p className="working" role="status">
      {children}…
    </p>
  );
}
