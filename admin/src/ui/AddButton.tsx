import { PlusOutlined } from "@ant-design/icons";
import { Button, type ButtonProps } from "antd";

/** A page's main way to add something, unless it is given another `type`. */
export function AddButton({ label, ...button }: { label: string } & ButtonProps) {
  return (
    <Button type="primary" icon={<PlusOutlined aria-hidden />} {...button}>
      {label}
    </Button>
  );
}
