import { Button, type ButtonProps } from "antd";
import { useState, type ReactNode } from "react";

type Props = Omit<ButtonProps, "onClick"> & { dialog: (close: () => void) => ReactNode };

/** A button, and the dialog that it opens. The dialog goes when the button does. */
export function DialogButton({ dialog, ...button }: Props) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button {...button} onClick={() => setOpen(true)} />
      {isOpen && dialog(() => setOpen(false))}
    </>
  );
}
