import { Page } from "@/ui/Page";

import { PromotionForm } from "./PromotionForm";
import { useTexts } from "./texts";

export default function NewPromotionPage() {
  return (
    <Page title={useTexts()("newPromotion")} back="/promotions">
      <PromotionForm />
    </Page>
  );
}
