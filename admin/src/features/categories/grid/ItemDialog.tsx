import { Form, Input, Radio } from "antd";
import { Link } from "react-router-dom";

import { PeriodFields } from "@/shared/dates/PeriodFields";
import { useTexts as useDateTexts } from "@/shared/dates/texts";
import { ImageField } from "@/shared/media/ImageField";
import { TextAreaField, TextField } from "@/ui/fields";
import { FormDialog } from "@/ui/FormDialog";

import { useTexts } from "../texts";
import { PRESETS, type Item } from "./grid";

/** What the database said against an item when its grid was saved. */
export type Fault = { id: number; field: string; message: string };

type Props = { item: Item; title: string; fault?: Fault; onDone: (item: Item) => void; onClose: () => void };

/** Edits an item of a grid that is being edited, so it saves nothing itself. */
export function ItemDialog({ item, title, fault, onDone, onClose }: Props) {
  const t = useTexts();
  const [form] = Form.useForm<Item>();
  const size = Form.useWatch("size", form) ?? item.size;
  const dateTexts = useDateTexts();
  const refused = (field: keyof Item) =>
    fault?.field === field ? { validateStatus: "error" as const, help: fault.message } : {};
  const imageHint =
    item.type === "video" ? t("posterHint") : item.type === "product" && t("productImageHint");

  return (
    <FormDialog<Item>
      form={form}
      width={620}
      title={title}
      ok={t("done")}
      initial={item}
      onSubmit={async (_, changes) => onDone({ ...item, ...changes })}
      onClose={onClose}
    >
      {item.product_id && (
        <p>
          <Link to={`/products/${item.product_id}`}>{t("openProduct")}</Link>
        </p>
      )}
      <Form.Item name="size" label={t("size")}>
        <Radio.Group
          optionType="button"
          className="cell-sizes"
          options={Object.keys(PRESETS).map((value) => ({
            value,
            label: (
              <>
                <span className={`cell-shape shape-${value}`} />
                {t.code(value)}
              </>
            ),
          }))}
        />
      </Form.Item>
      <div className="columns">
        <TextField name="title" label={t("itemTitle")} {...refused("title")} />
        <Form.Item name="link" label={t("link")} {...refused("link")}>
          <Input placeholder={t("linkHint")} />
        </Form.Item>
      </div>
      <TextAreaField name="text" label={t("text")} {...refused("text")} />
      <div className="columns">
        {item.type === "video" && (
          <Form.Item name="video_id" label={t("video")} rules={[{ required: true }]} {...refused("video_id")}>
            <ImageField kind="video" />
          </Form.Item>
        )}
        <Form.Item
          name="image_id"
          label={t(item.type === "video" ? "poster" : "image")}
          extra={imageHint}
          {...refused("image_id")}
        >
          <ImageField preset={PRESETS[size]} />
        </Form.Item>
      </div>
      <PeriodFields label={t} refused={refused} />
      <p className="muted">{dateTexts("local")}</p>
    </FormDialog>
  );
}
