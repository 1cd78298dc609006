import { ConfigProvider, Tabs } from "antd";
import { useState } from "react";
import { useLocation, useParams } from "react-router-dom";

import { ApiError } from "@/api/ApiError";
import { eq } from "@/api/filters";
import { useMe } from "@/api/me";
import { change, useRow } from "@/api/queries";
import { Loaded, NotFound } from "@/ui/Loaded";
import { Page } from "@/ui/Page";
import { RecordForm } from "@/ui/RecordForm";
import { useUrlState } from "@/ui/useUrlState";

import { Checklist } from "./Checklist";
import { sorted } from "./choices";
import { Content, Organisation } from "./Content";
import { useFields, type Values } from "./fields";
import { History } from "./History";
import { OnSite, SiteLink } from "./OnSite";
import { Prices } from "./Prices";
import "./products.css";
import { ProductStatus } from "./ProductStatus";
import { StatusButtons } from "./StatusButtons";
import { useTexts } from "./texts";
import type { Product } from "./types";

function Editor({ product }: { product: Product }) {
  const t = useTexts();
  const { may } = useMe();
  const [url, setUrl] = useUrlState();
  const [listSearch] = useState<string>(useLocation().state?.listSearch ?? "");
  const seesRestaurants = may("availability.read") && may("restaurant.read");

  async function save({ category_ids: wanted, ...fields }: Partial<Values>, version: number | undefined) {
    const placed = product.category_ids;
    try {
      await change("save_product", {
        product_id: product.id,
        version,
        fields,
        add_category_ids: wanted?.filter((id) => !placed.includes(id)),
        remove_category_ids: wanted && placed.filter((id) => !wanted.includes(id)),
      });
    } catch (refusal) {
      // The field at fault must be in sight.
      if (refusal instanceof ApiError && refusal.field && url.tab) setUrl({ tab: null }, { replace: true });
      throw refusal;
    }
  }
  const prune = (values: Values) => ({
    ...values,
    images: values.images.filter(({ variant_id: id }) => !id || product.variant_ids.includes(id)),
  });

  const views = [
    ...(seesRestaurants ? [{ key: "prices", label: t("prices"), View: Prices }] : []),
    { key: "history", label: t("history"), View: History },
  ];
  const tab = views.find(({ key }) => key === url.tab)?.key ?? "content";
  return (
    <Page
      title={product.name}
      back={`/products${listSearch}`}
      badge={<ProductStatus product={product} />}
      actions={
        <>
          <SiteLink product={product} />
          {may("catalog.write") && <StatusButtons product={product} />}
        </>
      }
    >
      <RecordForm<Values>
        values={{ ...product, category_ids: sorted(product.category_ids) }}
        version={product.version}
        fields={useFields(product.id)}
        prune={prune}
        onSave={save}
        readOnly={!may("catalog.write")}
      >
        <div className="with-aside product-editor">
          <Tabs
            activeKey={tab}
            onChange={(key) => setUrl({ tab: key !== "content" && key, q: null, sort: null })}
            items={[
              {
                key: "content",
                label: t("product"),
                forceRender: true,
                children: <Content product={product} />,
              },
              ...views.map(({ key, label, View }) => ({
                key,
                label,
                children: key === tab && (
                  <ConfigProvider componentDisabled={false}>
                    <View product={product} />
                  </ConfigProvider>
                ),
              })),
            ]}
          />
          <div className="stack">
            <ConfigProvider componentDisabled={false}>
              <Checklist product={product} />
              {seesRestaurants && <OnSite product={product} />}
            </ConfigProvider>
            <Organisation />
          </div>
        </div>
      </RecordForm>
    </Page>
  );
}

export default function ProductPage() {
  const { id = "" } = useParams();
  const isId = /^\d{1,15}$/.test(id);
  const product = useRow<Product>("products", { id: eq(id) }, { enabled: isId });
  if (!isId) return <NotFound />;
  return <Loaded query={product}>{(row) => <Editor key={row.id} product={row} />}</Loaded>;
}
