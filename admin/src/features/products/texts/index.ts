import { defineTexts } from "@/i18n/texts";
import { plainFields } from "@/shared/products/plainFields";

import { editorTexts } from "./editor";
import { listTexts } from "./list";
import { placeTexts } from "./places";
import { variantTexts } from "./variants";

export const useTexts = defineTexts({
  ...plainFields,
  ...listTexts,
  ...editorTexts,
  ...variantTexts,
  ...placeTexts,
});
