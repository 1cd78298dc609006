/** The lists that say where a product is sold, as its editor, its history and the audit log name them. */
export const placeFields = {
  only_in_cities: ["Only in cities", "Только в городах"],
  only_in_group_ids: ["Only in groups of restaurants", "Только в группах ресторанов"],
  hidden_in_cities: ["Hidden in cities", "Скрыт в городах"],
  hidden_in_group_ids: ["Hidden in groups of restaurants", "Скрыт в группах ресторанов"],
} as const;
