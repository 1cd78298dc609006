import { PlusOutlined } from "@ant-design/icons";
import { Button } from "antd";

/** A page's main way to add something. */
export function AddButton({ label, onClick }: { label: string; onClick: () => void }) {
  return (
    <Button type="primary" icon={<PlusOutlined aria-hidden />} onClick={onClick}>
      {label}
    </Button>
  );
}
