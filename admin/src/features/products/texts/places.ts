import { placeFields } from "@/shared/products/placeFields";

export const placeTexts = {
  ...placeFields,
  whenAndWhere: ["Days and places", "Дни и места продажи"],
  whenAndWhereLead: [
    "Days go by each restaurant’s clock, and both are included. Left empty, it is sold always and everywhere.",
    "Дни считаются по часам каждого ресторана, оба входят в срок. Если ничего не указать, товар продаётся всегда и везде.",
  ],
  editGroups: ["Edit the groups of restaurants", "Настроить группы ресторанов"],
  bulk_places: [
    "Days and places of {n, plural, one {# product} other {# products}}",
    "Дни и места продажи: {n, plural, one {# товар} few {# товара} other {# товаров}}",
  ],
  bulkLead_places: [
    "Only what you fill in changes. Days and limits replace those that a product has.",
    "Изменится только то, что вы заполните. Дни и ограничения заменят прежние.",
  ],
  add_hidden_in_cities: ["Hide in cities", "Скрыть в городах"],
  add_hidden_in_group_ids: ["Hide in groups", "Скрыть в группах"],
  remove_hidden_in_cities: ["Show again in cities", "Вернуть в городах"],
  remove_hidden_in_group_ids: ["Show again in groups", "Вернуть в группах"],
  clearsDays: ["Remove the present days", "Убрать прежние дни"],
  clearsLimits: ["Remove the present limits to places", "Убрать прежние ограничения по местам"],
} as const;
